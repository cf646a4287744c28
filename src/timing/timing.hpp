#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "timing/intervals.hpp"

namespace puzzlemill::timing {

using Seconds = std::chrono::duration<double>;

/// How one strategy or program did. Times are in seconds, and a pass is over all the jobs.
struct Timing {
  [[nodiscard]] bool is_tied() const { return is_tied_with_best.value_or(false); }

  std::string strategy;
  bool was_cut_off = false;  ///< If so, nothing below is known.
  bool has_failed = false;   ///< Why it was cut off, if not for its time.
  std::uint64_t matches = 0;
  double setup = 0;
  std::uint64_t peak_bytes = 0;
  std::vector<double> samples = {};  ///< A pass of each round.
  double median = 0;
  double spread = 0;  ///< The slowest pass less the fastest, over the median.
  std::optional<double> preparation = {};
  double jobs_per_second = 0;
  std::optional<Interval> interval = {};  ///< Of `jobs_per_second`.
  double ratio_to_best = 0;
  std::optional<bool> is_tied_with_best = false;  ///< One sample cannot tell.
  std::optional<double> ratio_to_baseline = {};
};

/// What sets a case apart from the others: a value of a sweep, or a group.
struct Label {
  std::string field;
  std::string json;
  std::string text;  ///< A string without its quotes, and nothing for null.
};

/// One set of jobs, and how each contender did on it.
struct Case {
  std::vector<Label> labels;
  std::size_t jobs = 0;
  std::vector<Timing> timings = {};  ///< Fastest first.
  std::uint64_t cells = 0;
};

}  // namespace puzzlemill::timing
