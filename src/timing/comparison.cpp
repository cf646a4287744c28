#include "timing/comparison.hpp"

#include <algorithm>
#include <future>

#include "base/interruption.hpp"
#include "base/random.hpp"

namespace puzzlemill::timing {
namespace {

using Clock = std::chrono::steady_clock;

struct Measurement {
  Timing timing;
  std::unique_ptr<wordsearch::Strategy> strategy;
  std::vector<std::uint64_t> digests;  ///< Of the answers it had time for.
  std::vector<Seconds> passes;
  std::vector<Seconds> preparations;
  Seconds spent{};
};

std::uint64_t digest_of(const wordsearch::Matches& matches, std::uint64_t& total) {
  if (matches.over_limit()) return 0;
  std::uint64_t digest = 1;
  for (const wordsearch::Entry& entry : matches.entries()) {
    total += entry.count;
    digest = mix(mix(digest + entry.word) + entry.count);
  }
  for (const wordsearch::Match& match : matches.listed()) digest = mix(digest + match.order);
  return digest;
}

/// The first pass, which also warms the caches and compiles any dictionary.
void check(Measurement& measurement, std::span<const StoredPuzzle> puzzles, Seconds time_limit) {
  wordsearch::Searcher searcher;
  wordsearch::Matches& matches = searcher.matches();
  std::atomic<bool> is_late = false;
  auto pass = std::async(std::launch::async, [&] {
    const Interruption interruption(is_late);
    for (const StoredPuzzle& stored : puzzles) {
      stored.search(*measurement.strategy, searcher);
      if (matches.was_abandoned()) return;
      measurement.digests.push_back(digest_of(matches, measurement.timing.matches));
    }
  });
  if (pass.wait_for(time_limit) == std::future_status::timeout) {
    matches.abandon();
    is_late = true;
  }
  try {
    pass.get();
  } catch (const Interruption::Thrown&) {
    // It was cut off while it built an index.
  }
  measurement.timing.was_cut_off = measurement.digests.size() < puzzles.size();
}

/// The time of one pass, averaged over enough of them that the clock's own cost does not show.
template <class Each>
Seconds time_pass(std::span<const StoredPuzzle> puzzles, Seconds& spent, Each each) {
  constexpr auto kLongEnough = std::chrono::milliseconds(20);
  const auto start = Clock::now();
  int passes = 0;
  do {
    for (int more = passes + 1; more > 0; --more, ++passes) {
      for (const StoredPuzzle& stored : puzzles) each(stored);
    }
  } while (Clock::now() - start < kLongEnough);
  const Seconds took = Clock::now() - start;
  spent += took;
  return took / passes;
}

Seconds median_of(std::vector<Seconds>& times) {
  std::sort(times.begin(), times.end());
  return (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
}

void sum_up(Measurement& measurement, std::size_t jobs) {
  Timing& timing = measurement.timing;
  timing.repeats = measurement.passes.size();
  timing.median = median_of(measurement.passes);
  timing.spread = (measurement.passes.back() - measurement.passes.front()) / timing.median;
  timing.preparation = std::min(median_of(measurement.preparations), timing.median);
  timing.search = timing.median - timing.preparation;
  timing.jobs_per_second = static_cast<double>(jobs) / timing.median.count();
}

std::string find_disagreement(std::span<const Measurement> measurements,
                              std::span<const StoredPuzzle> puzzles) {
  const Measurement& reference = *std::ranges::max_element(
      measurements, {}, [](const Measurement& one) { return one.digests.size(); });
  for (const Measurement& measurement : measurements) {
    for (std::size_t at = 0; at < measurement.digests.size(); ++at) {
      if (measurement.digests[at] == reference.digests[at]) continue;
      return fmt::format("{} and {} disagree on line {}", reference.timing.strategy,
                         measurement.timing.strategy, puzzles[at].line);
    }
  }
  return "";
}

}  // namespace

std::vector<NamedStrategy> named_strategies(std::span<const wordsearch::StrategyKind> kinds) {
  std::vector<NamedStrategy> strategies;
  for (const auto& kind : kinds) strategies.push_back({std::string(kind.name), kind.make()});
  return strategies;
}

Comparison compare_strategies(std::span<const StoredPuzzle> puzzles,
                              std::vector<NamedStrategy> strategies, std::size_t repeats,
                              Seconds time_limit) {
  std::vector<Measurement> measurements(strategies.size());
  for (std::size_t at = 0; at < strategies.size(); ++at) {
    measurements[at].timing.strategy = strategies[at].name;
    measurements[at].strategy = std::move(strategies[at].strategy);
    check(measurements[at], puzzles, time_limit);
  }
  Comparison comparison = {{}, find_disagreement(measurements, puzzles)};
  if (!comparison.disagreement.empty()) return comparison;

  // Round by round, so that a slow spell of the machine falls on all strategies alike.
  wordsearch::Searcher searcher;
  for (std::size_t round = 0; round < repeats; ++round) {
    for (Measurement& measurement : measurements) {
      if (measurement.timing.was_cut_off || measurement.spent > time_limit) continue;
      wordsearch::Strategy& strategy = *measurement.strategy;
      measurement.passes.push_back(
          time_pass(puzzles, measurement.spent,
                    [&](const StoredPuzzle& one) { one.search(strategy, searcher); }));
      measurement.preparations.push_back(
          time_pass(puzzles, measurement.spent,
                    [&](const StoredPuzzle& one) { strategy.prepare(for_strategy(one.encoded)); }));
    }
  }
  for (Measurement& measurement : measurements) {
    if (!measurement.timing.was_cut_off) sum_up(measurement, puzzles.size());
    comparison.timings.push_back(measurement.timing);
  }
  std::ranges::stable_sort(comparison.timings, std::greater(), &Timing::jobs_per_second);
  for (Timing& timing : comparison.timings) {
    if (!timing.was_cut_off) timing.ratio_to_best = timing.median / comparison.timings[0].median;
  }
  return comparison;
}

}  // namespace puzzlemill::timing
