#include "formats/drawing/wrap.hpp"

#include <utility>

#include "base/strings.hpp"
#include "text/characters.hpp"

namespace puzzlemill::drawing {
namespace {

/// No line has more, and pango's widths overflow on very long ones.
constexpr std::size_t kLongestLine = 1000;

}  // namespace

float whole_width_of(std::string_view text, Font font, Ruler& ruler) {
  if (text.size() <= kLongestLine) return ruler.width_of(text, font);
  return font.size * static_cast<float>(text.size());
}

std::vector<std::string_view> wrap(std::string_view text, Font font, float width, Ruler& ruler) {
  if (whole_width_of(text, font, ruler) <= width) return {text};
  std::vector<std::string_view> lines;
  float taken = 0;
  const auto add = [&](std::string_view piece, float gap, float own) {
    if (lines.empty() || taken + gap + own > width) {
      lines.push_back(piece);
      taken = own;
    } else {
      lines.back() = {lines.back().data(), piece.data() + piece.size()};
      taken += gap + own;
    }
  };
  const float space = ruler.width_of(" ", font);
  float gap = 0;
  for (const std::string_view word : split(text, ' ')) {
    if (const float own = whole_width_of(word, font, ruler); own > width) {
      text::for_each_grapheme(word, [&](std::string_view letter) {
        add(letter, std::exchange(gap, 0), whole_width_of(letter, font, ruler));
      });
    } else if (!word.empty()) {
      add(word, std::exchange(gap, 0), own);
    }
    gap += space;
  }
  return lines;
}

}  // namespace puzzlemill::drawing
