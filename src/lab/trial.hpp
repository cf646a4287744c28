#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "lab/specimen.hpp"

namespace puzzlemill::lab {

using Seconds = std::chrono::duration<double>;

/// Prepares and searches one specimen, and puts the matches in order.
void solve(const Specimen& specimen, wordsearch::Strategy& strategy, wordsearch::Matches& matches);

/// How one strategy did. Times are for one pass over all the specimens.
struct Standing {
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

struct Trial {
  std::vector<Standing> standings;  ///< Fastest first.
  std::string disagreement;         ///< Which two differ, and where. If any do, nothing was timed.
};

struct Contender {
  std::string name;
  std::unique_ptr<wordsearch::Strategy> strategy;
};

std::vector<Contender> contenders_of(std::span<const wordsearch::StrategyKind> kinds);

/// Checks that the strategies agree, then times them in turn on this thread. None gets much more
/// than `time_limit` for its check, and again for its timing.
Trial hold_trial(std::span<const Specimen> specimens, std::vector<Contender> contenders,
                 std::size_t repeats, Seconds time_limit);

}  // namespace puzzlemill::lab
