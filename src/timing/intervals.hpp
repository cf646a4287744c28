#pragma once

#include <optional>
#include <span>

// What some timings allow one to say. All samples must be above zero.
namespace puzzlemill::timing {

struct Interval {
  double low = 0;
  double high = 0;
};

double median_of(std::span<const double> samples);

/// Holds the true median at least 95 times in 100. One sample gives none.
std::optional<Interval> interval_of_median(std::span<const double> samples);

/// Whether some passes took longer than the best one's passes of the same rounds, by more than
/// chance or the placing of memory would explain.
bool is_surely_slower(std::span<const double> passes, std::span<const double> best);

}  // namespace puzzlemill::timing
