#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "timing/stored_puzzle.hpp"

namespace puzzlemill::timing {

using Seconds = std::chrono::duration<double>;

/// How one strategy did. Times are for one pass over all the puzzles.
struct Timing {
  std::string strategy;
  bool was_cut_off = false;  ///< If so, nothing below is known.
  std::uint64_t matches = 0;
  std::size_t repeats = 0;
  double jobs_per_second = 0;
  Seconds median{};
  double spread = 0;  ///< The slowest pass less the fastest, over the median.
  Seconds preparation{};
  Seconds search{};
  double ratio_to_best = 0;
};

struct Comparison {
  std::vector<Timing> timings;  ///< Fastest first.
  std::string disagreement;     ///< Which two differ, and where. If any do, nothing was timed.
};

struct NamedStrategy {
  std::string name;
  std::unique_ptr<wordsearch::Strategy> strategy;
};

std::vector<NamedStrategy> named_strategies(std::span<const wordsearch::StrategyKind> kinds);

/// Checks that the strategies agree, then times them in turn on this thread. None gets much more
/// than `time_limit` for its check, and again for its timing.
Comparison compare_strategies(std::span<const StoredPuzzle> puzzles,
                              std::vector<NamedStrategy> strategies, std::size_t repeats,
                              Seconds time_limit);

}  // namespace puzzlemill::timing
