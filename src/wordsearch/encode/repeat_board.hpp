#pragma once

#include <cstddef>

#include "wordsearch/encode/board.hpp"

namespace puzzlemill::wordsearch {

/// Repeats a board to the right and below, so far that a word which wraps lies straight, with the
/// top left of its span on the first copy. It fails if that takes many times the cells, and on a
/// grid so thin that two directions are the same step.
bool repeat_board(const Board& board, std::size_t longest_word, Board& repeated);

}  // namespace puzzlemill::wordsearch
