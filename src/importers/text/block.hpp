#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "importers/lines/tokens.hpp"
#include "importers/puzzle.hpp"

namespace puzzlemill::importers {

/// Lines that may be a grid.
struct Block {
  [[nodiscard]] std::size_t area() const { return rows.size() * rows[0].size(); }
  [[nodiscard]] bool overlaps(const Block& other) const {
    return first < other.end && other.first < end;
  }
  [[nodiscard]] std::size_t first_of_margins() const { return first - lines_above; }
  [[nodiscard]] std::size_t end_of_margins() const { return end + lines_below; }

  std::size_t first = 0;
  std::size_t end = 0;
  Cells rows;
  bool is_certain = false;  ///< It is laid out as no list of words is.
  Strings beside;           ///< Text to the side of the rows, a line for each.

  // These are no part of a word list above or below it.
  std::size_t lines_above = 0;  ///< Labels, and the header of what is beside it.
  std::size_t lines_below = 0;  ///< The rest of what is beside it.

  bool is_solution = false;  ///< It shows the answers to another grid.
  std::size_t solves = 0;    ///< That one's place among the grids.
};

/// Whether a line, which may lie outside the file, parts what is above it from what is below.
bool is_break(Lines lines, std::size_t line);

/// Grids whose cells are set apart by blanks or by a separator.
std::vector<Block> separated_blocks(Lines lines);

/// Runs of equally long lines, shapes drawn with blanks, and flat grids after their size. It leaves
/// out those whose first line `is_taken`, and single lines that are not between breaks.
std::vector<Block> unspaced_blocks(Lines lines, const std::function<bool(std::size_t)>& is_taken);

/// The lines [first, end) with a grapheme to a cell, less their common indentation.
Block unspaced_block(Lines lines, std::size_t first, std::size_t end);

/// Pads short rows with holes, if some row starts with one.
void pad_if_shaped(Cells& rows);

}  // namespace puzzlemill::importers
