#pragma once

#include <string_view>
#include <vector>

#include "formats/drawing/drawing.hpp"

namespace puzzlemill::drawing {

/// Breaks a text into lines of at most a width: at spaces, and within a word that is too wide.
std::vector<std::string_view> wrap(std::string_view text, Font font, float width, Ruler& ruler);

/// The ruler's answer, or for a text that is too long for any line a generous guess.
float whole_width_of(std::string_view text, Font font, Ruler& ruler);

}  // namespace puzzlemill::drawing
