#pragma once

#include <span>

#include "wordsearch/audit/distinct_words.hpp"
#include "wordsearch/audit/numbered_grid.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::wordsearch {

/// A solved puzzle, as its measures see it.
struct SolvedPuzzle {
  const EncodedPuzzle& encoded;
  const Solution& solution;
  const NumberedGrid& grid;
  const DistinctWords& words;
  std::span<const std::span<const Match>> matches;  ///< For each of those.
};

}  // namespace puzzlemill::wordsearch
