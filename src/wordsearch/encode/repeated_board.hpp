#pragma once

#include <cstddef>

#include "wordsearch/encode/board.hpp"

namespace puzzlemill::wordsearch {

/// A board that is repeated to the right and below, so far that a word which wraps lies straight.
class RepeatedBoard {
 public:
  /// It fails if that takes many times the cells, and on a grid so thin that two directions are the
  /// same step.
  bool repeat(const Board& board, std::size_t longest_word);

  [[nodiscard]] const Board& board() const { return repeated_; }
  /// A match may lie there several times. This has for each cell the directions in which a match
  /// that starts on it is the copy that counts.
  [[nodiscard]] const Letter* counted_starts() const { return counted_starts_.cells(); }

 private:
  void mark_counted_starts();

  Shape original_;
  Board repeated_;
  Board counted_starts_;
};

}  // namespace puzzlemill::wordsearch
