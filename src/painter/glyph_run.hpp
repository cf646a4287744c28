#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill::painter {

/// Black glyphs of one font and size that are shown in one call. A call costs a PDF much more than
/// a glyph does, and a grid has hundreds.
class GlyphRun {
 public:
  explicit GlyphRun(cairo_t* pen) : pen_(pen) {}

  /// The glyph's place is in the pen's units, and the font is to be scaled.
  void add(cairo_scaled_font_t* font, double scale, cairo_glyph_t glyph, std::string_view text) {
    if (font != font_.get() || scale != scale_) {
      show();
      font_.reset(cairo_scaled_font_reference(font));
      scale_ = scale;
    }
    glyphs_.push_back({glyph.index, glyph.x / scale, glyph.y / scale});
    clusters_.push_back({static_cast<int>(text.size()), 1});
    text_ += text;
  }

  /// Comes before anything else is painted, and at the end.
  void show() {
    if (glyphs_.empty()) return;
    const auto count = static_cast<int>(glyphs_.size());
    cairo_save(pen_);
    cairo_set_source_rgb(pen_, 0, 0, 0);
    cairo_scale(pen_, scale_, scale_);
    cairo_set_scaled_font(pen_, font_.get());
    cairo_show_text_glyphs(pen_, text_.data(), static_cast<int>(text_.size()), glyphs_.data(),
                           count, clusters_.data(), count, {});
    cairo_restore(pen_);
    glyphs_.clear();
    clusters_.clear();
    text_.clear();
  }

 private:
  cairo_t* pen_;
  std::unique_ptr<cairo_scaled_font_t, decltype(&cairo_scaled_font_destroy)> font_{
      nullptr, cairo_scaled_font_destroy};
  double scale_ = 1;
  std::vector<cairo_glyph_t> glyphs_;
  std::vector<cairo_text_cluster_t> clusters_;
  std::string text_;
};

}  // namespace puzzlemill::painter
