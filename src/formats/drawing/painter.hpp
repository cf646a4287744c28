#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/drawing/drawing.hpp"

namespace puzzlemill::drawing {

/// Draws with real fonts. It is for one thread at a time, and throws a runtime_error if it fails.
///
/// The one implementation is src/painter, which is loaded only when it is needed, since cairo and
/// pango would add some milliseconds to the start of every command.
class Painter : public Ruler {
 public:
  /// For the texts that it measures from now on.
  virtual void use_language(std::string_view tag) = 0;
  /// The first character that no font has, of all that it has measured since the last call.
  virtual std::optional<char32_t> take_missing_letter() = 0;

  /// The drawing is scaled to that many pixels.
  virtual std::string png_of(const Drawing& drawing, int width, int height) = 0;

  // These make one PDF. Two of them return the bytes that it has grown by.
  virtual void begin_pdf(Size paper) = 0;
  virtual void add_to_page(const Drawing& drawing, Point corner) = 0;
  virtual std::string end_page() = 0;
  virtual std::string end_pdf() = 0;
};

/// What the loaded file exports. It returns null if there is no such font.
using MakePainter = Painter*(const char* family, bool must_exist);
inline constexpr const char* kMakePainterName = "puzzlemill_make_painter";

inline constexpr std::string_view kUsualFont = "Noto Sans";

/// Other fonts give the letters that this family lacks, or all if the usual one is not installed.
/// It throws if the drawing libraries or any other family cannot be found.
std::unique_ptr<Painter> make_painter(const std::string& family);

}  // namespace puzzlemill::drawing
