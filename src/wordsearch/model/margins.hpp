#pragma once

#include "base/bytes16.hpp"
#include "base/strings.hpp"
#include "base/text_store.hpp"
#include "wordsearch/model/grid_text.hpp"

// What is printed round a grid and is no part of it: labels, bars and rulers.
namespace puzzlemill::wordsearch {

/// The second look of may_have_margins(), which rules out most grids of digits.
bool has_bars_or_digits_beside_letters(const GridText& given);

/// If not, the grid has none. Margins show at the start of the first row, or of one of any two
/// neighbours, so a plain grid costs three loads.
inline bool may_have_margins(const GridText& given) {
  const std::size_t rows = given.row_count();
  if (rows == 0) return false;
  Bytes16 signs{};
  for (const std::size_t row : {std::size_t{0}, rows / 2, std::max<std::size_t>(rows / 2, 1) - 1}) {
    const std::span<const PaddedText> items = given.row(row);
    if (items.empty()) continue;
    const auto bytes = load<Bytes16>(items[0].data());
    // In UTF-8, the characters that draw boxes start with 0xE2.
    signs |= (where(bytes - '0' < 10) | where(bytes == '|') | where(bytes == '[') |
              where(bytes == ':') | where(bytes == 0xE2)) &
             first_bytes(std::min<std::size_t>(items[0].size(), 16));
  }
  // Letters as labels leave the corner empty.
  const bool has_corner = !given.is_cells(0) && given.row(0)[0].starts_with("  ") && rows > 3 &&
                          !given.row(1).empty() &&
                          ascii_lower_case(given.row(1)[0].substr(0, 2)) == "a ";
  return (any(signs) || has_corner) && !given.is_bare() && has_bars_or_digits_beside_letters(given);
}

/// If a grid has margins, gives its rows without them, as copies that lie in `store`.
bool remove_margins(const GridText& given, GridText& bare, TextStore& store);

}  // namespace puzzlemill::wordsearch
