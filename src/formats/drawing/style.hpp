#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/drawing/drawing.hpp"

namespace puzzlemill::drawing {

enum class ListKind : std::uint8_t { kWords, kClues, kNone };
inline constexpr std::array<std::string_view, 3> kListKindNames = {"words", "clues", "none"};

/// How a subject is to look. The usual values are those of a picture.
struct Style {
  /// The room on a page. A picture has none, and takes what it needs.
  std::optional<Size> page = {};
  ListKind list = ListKind::kWords;
  bool shows_answers = true;
  bool has_name_line = false;
  /// A key's title leaves room at the end for the number of the puzzle's page.
  bool is_a_key = false;

  float title_size = 18;
  float list_size = 15;
  float least_list_size = 15;   ///< On a crowded page.
  float least_letter_size = 0;  ///< The grid does not go below it to make room for the list.
  float largest_cell = 32;
  float letter_share = 0.6F;  ///< Of a cell.
};

/// In a picture, a word's marks have a colour of their own.
inline Colour colour_of_word(std::size_t index) {
  constexpr std::array<std::uint32_t, 8> kColours = {0xE6194B, 0x3CB44B, 0x4363D8, 0xF58231,
                                                     0x911EB4, 0x11A8B5, 0xF032E6, 0x9A6324};
  return {kColours[index % kColours.size()]};
}

}  // namespace puzzlemill::drawing
