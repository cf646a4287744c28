#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "importers/puzzle.hpp"
#include "importers/text/tokens.hpp"

namespace puzzlemill::importers {

/// Lines that may be a grid.
struct Block {
  [[nodiscard]] std::size_t area() const { return rows.size() * rows[0].size(); }
  [[nodiscard]] bool overlaps(const Block& other) const {
    return first < other.end && other.first < end;
  }

  std::size_t first = 0;
  std::size_t end = 0;
  Cells rows;
  bool is_certain = false;          ///< It is laid out as no list of words is.
  Strings beside;                   ///< Text to the right of the rows.
  bool is_solution = false;         ///< It shows the answers to the grid before it.
  std::size_t lines_of_labels = 0;  ///< Above `first`. They are no part of a word list.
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
