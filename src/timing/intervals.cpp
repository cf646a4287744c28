#include "timing/intervals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace puzzlemill::timing {
namespace {

std::vector<double> sorted(std::span<const double> samples) {
  std::vector<double> copy(samples.begin(), samples.end());
  std::ranges::sort(copy);
  return copy;
}

/// The largest k for which the true median lies below the kth smallest sample at most 2.5 times in
/// 100. Each sample falls on either side of it like a tossed coin, whatever the noise is like.
std::size_t outermost_rank(std::size_t count) {
  const auto tosses = static_cast<double>(count);
  double log_chance = -tosses * std::log(2.0);
  double tail = 0;
  for (std::size_t rank = 0;; ++rank) {
    tail += std::exp(log_chance);
    if (tail > 0.025) return rank;
    log_chance += std::log((tosses - static_cast<double>(rank)) / static_cast<double>(rank + 1));
  }
}

/// Student's interval on the logarithms of two to five samples.
Interval student_interval(std::span<const double> samples) {
  constexpr std::array kQuantiles = {12.706, 4.303, 3.182, 2.776};
  const auto count = static_cast<double>(samples.size());
  double mean = 0;
  for (const double sample : samples) mean += std::log(sample) / count;
  double squares = 0;
  for (const double sample : samples) squares += std::pow(std::log(sample) - mean, 2);
  const double reach = kQuantiles.at(samples.size() - 2) * std::sqrt(squares / (count - 1) / count);
  return {std::exp(mean - reach), std::exp(mean + reach)};
}

}  // namespace

double median_of(std::span<const double> samples) {
  const std::vector<double> ordered = sorted(samples);
  return (ordered[ordered.size() / 2] + ordered[(ordered.size() - 1) / 2]) / 2;
}

std::optional<Interval> interval_of_median(std::span<const double> samples) {
  if (samples.size() < 2) return std::nullopt;
  const std::vector<double> ordered = sorted(samples);
  if (const std::size_t rank = outermost_rank(ordered.size()); rank > 0)
    return Interval{ordered[rank - 1], ordered[ordered.size() - rank]};
  // Even the whole range of so few samples is too narrow.
  const Interval student = student_interval(ordered);
  return Interval{std::min(student.low, ordered.front()), std::max(student.high, ordered.back())};
}

bool is_surely_slower(std::span<const double> passes, std::span<const double> best) {
  // Two copies of one strategy can differ by this much for a whole run.
  constexpr double kLeastRatio = 1.03;
  std::vector<double> ratios(std::min(passes.size(), best.size()));
  for (std::size_t round = 0; round < ratios.size(); ++round)
    ratios[round] = passes[round] / best[round];
  const std::optional<Interval> interval = interval_of_median(ratios);
  return interval && interval->low > kLeastRatio;
}

}  // namespace puzzlemill::timing
