#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "formats/drawing/drawing.hpp"

// SVG keeps text as text, so whatever shows it shapes that, with a font of its own choice.
namespace puzzlemill::drawing {

/// For that reason, these widths are generous guesses.
class RoughRuler final : public Ruler {
 public:
  float width_of(std::string_view text, Font font) override;
};

/// The start of an SVG element for a drawing of that size.
std::string svg_opening(double view_width, double view_height, double scale = 1,
                        std::string_view family = {});

/// Appends the insides of one. It cannot draw the capsules of a page.
void append_svg(const Drawing& drawing, bool with_answers, Buffer& svg);

}  // namespace puzzlemill::drawing
