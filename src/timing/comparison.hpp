#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "timing/rounds.hpp"
#include "timing/stored_puzzle.hpp"

namespace puzzlemill::timing {

struct Comparison {
  std::vector<Timing> timings;   ///< Fastest first.
  std::string disagreement;      ///< Which two differ, and where. If any do, nothing was timed.
  std::uint64_t over_limit = 0;  ///< The puzzles whose search stopped at the limit on matches.
};

struct NamedStrategy {
  std::string name;
  std::unique_ptr<wordsearch::Strategy> strategy;
};

std::vector<NamedStrategy> named_strategies(std::span<const wordsearch::StrategyKind> kinds);

/// Checks that the strategies agree, then times them on this thread. One whose check takes longer
/// than the time limit is cut off.
Comparison compare_strategies(std::span<const StoredPuzzle> puzzles,
                              std::span<const NamedStrategy> strategies, const Rounds& rounds);

}  // namespace puzzlemill::timing
