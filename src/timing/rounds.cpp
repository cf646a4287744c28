#include "timing/rounds.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"

namespace puzzlemill::timing {
namespace {

struct Progress {
  std::vector<double> preparations;
  Seconds spent{};
};

void take_turn(Contender& contender, Progress& progress) {
  const auto start = std::chrono::steady_clock::now();
  const std::optional<Sample> sample = contender.take_sample();
  progress.spent += std::chrono::steady_clock::now() - start;
  if (!sample) {
    contender.timing.was_cut_off = contender.timing.has_failed = true;
    return contender.timing.samples.clear();
  }
  contender.timing.samples.push_back(sample->pass);
  if (sample->preparation) progress.preparations.push_back(*sample->preparation);
}

void sum_up(Timing& timing, const Progress& progress, double jobs) {
  timing.median = median_of(timing.samples);
  const auto [fastest, slowest] = std::ranges::minmax(timing.samples);
  timing.spread = (slowest - fastest) / timing.median;
  if (!progress.preparations.empty())
    timing.preparation = std::min(median_of(progress.preparations), timing.median);
  timing.jobs_per_second = jobs / timing.median;
  if (const auto pass = interval_of_median(timing.samples))
    timing.interval = {jobs / pass->high, jobs / pass->low};
}

void rank(std::vector<Timing>& timings) {
  std::ranges::stable_sort(timings, std::greater(), &Timing::jobs_per_second);
  for (Timing& timing : timings) {
    if (timing.was_cut_off) continue;
    timing.ratio_to_best = timing.median / timings[0].median;
    timing.is_tied_with_best = !is_surely_slower(timing.samples, timings[0].samples);
    if (!timing.interval && &timing != timings.data()) timing.is_tied_with_best.reset();
  }
}

}  // namespace

std::vector<Timing> time_in_rounds(std::vector<Contender> contenders, std::size_t jobs,
                                   const Rounds& rounds) {
  constexpr std::size_t kFewestRounds = 3;
  std::vector<Progress> progress(contenders.size());
  std::vector<std::size_t> order(contenders.size());
  std::iota(order.begin(), order.end(), 0);
  Random random(0);
  for (std::size_t round = 0; round < rounds.count; ++round) {
    for (const std::size_t at : order) {
      const bool is_out_of_time =
          !rounds.is_count_firm && round >= kFewestRounds && progress[at].spent > rounds.time_limit;
      if (!contenders[at].timing.was_cut_off && !is_out_of_time)
        take_turn(contenders[at], progress[at]);
    }
    // No contender should always come after the same one.
    for (std::size_t left = order.size(); left > 1; --left)
      std::swap(order[left - 1], order[random.below(left)]);
  }
  std::vector<Timing> timings;
  for (std::size_t at = 0; at < contenders.size(); ++at) {
    Timing& timing = timings.emplace_back(std::move(contenders[at].timing));
    if (!timing.was_cut_off) sum_up(timing, progress[at], static_cast<double>(jobs));
  }
  rank(timings);
  return timings;
}

}  // namespace puzzlemill::timing
