#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "timing/timing.hpp"

namespace puzzlemill::timing {

/// A sample is the mean of as many passes as fill this time, so that neither the clock's own cost
/// nor the cold caches after another contender's turn show.
inline constexpr Seconds kShortestSample = std::chrono::milliseconds(20);

struct Rounds {
  /// The fewest whose interval leaves out the slowest sample, which may be a stall of the machine.
  static constexpr std::size_t kUsualCount = 9;

  std::size_t count = kUsualCount;
  Seconds time_limit{5};
  bool is_count_firm = false;  ///< If not, a contender stops once it has used up the time limit.
};

/// The seconds of one pass.
struct Sample {
  double pass = 0;
  std::optional<double> preparation = {};
};

/// Something to time, which has been checked.
struct Contender {
  Timing timing;  ///< With what the check found out.
  /// If it gives nothing, the contender has failed.
  std::function<std::optional<Sample>()> take_sample = {};
};

/// Gives each a turn in every round, so that a slow spell of the machine falls on all alike. The
/// fastest comes first.
std::vector<Timing> time_in_rounds(std::vector<Contender> contenders, std::size_t jobs,
                                   const Rounds& rounds);

}  // namespace puzzlemill::timing
