#pragma once

#include <pango/pangocairo.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace puzzlemill::painter {

struct Unref {
  void operator()(void* object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Shapes lines of text, and keeps the recent ones, since a grid has the same few again and again.
class Typesetter {
 public:
  /// All text is shaped at this size, and then scaled.
  static constexpr double kSize = 100;

  struct Line {
    Owned<PangoLayout> layout;
    double width = 0;
    std::optional<char32_t> missing_letter = {};
    /// If it is just one glyph, as most cells are: that, and its font, which the layout keeps.
    cairo_scaled_font_t* lone_font = nullptr;
    PangoGlyph lone_glyph = 0;
  };

  explicit Typesetter(std::string family) : family_(std::move(family)) {}

  [[nodiscard]] bool has_family() const;
  void use_language(std::string_view tag);
  /// It lasts until the next call.
  const Line& line_of(std::string_view text, bool is_bold);

 private:
  Line shape(std::string_view text, bool is_bold);

  std::string family_;
  Owned<PangoFontMap> fonts_{pango_cairo_font_map_new()};
  Owned<PangoContext> context_;
  std::string language_;
  std::string key_;
  std::unordered_map<std::string, Line> lines_;
};

}  // namespace puzzlemill::painter
