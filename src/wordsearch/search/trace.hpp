#pragma once

#include <optional>

#include "wordsearch/encode/encoded_puzzle.hpp"

namespace puzzlemill::wordsearch {

/// The square on which the word ends, if it lies from `start` in a direction.
inline std::optional<Square> trace(const EncodedPuzzle& puzzle, Symbols word, Square start,
                                   Direction direction) {
  const Shape shape = puzzle.shape();
  for (Square at = start; shape.contains(at);) {
    if (!take_cell(puzzle.symbol_at(shape.cell(at)), puzzle.long_cells.get(), word)) break;
    if (word.empty()) return at;
    at = puzzle.wraps ? shape.wrapped(at.moved(direction)) : at.moved(direction);
    if (at == start) break;
  }
  return std::nullopt;
}

}  // namespace puzzlemill::wordsearch
