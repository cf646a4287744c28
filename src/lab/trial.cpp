#include "lab/trial.hpp"

#include <algorithm>
#include <future>

#include "base/random.hpp"

namespace puzzlemill::lab {
namespace {

using Clock = std::chrono::steady_clock;

struct Entrant {
  Standing standing;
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
    for (const wordsearch::Match& match : matches.of(entry)) digest = mix(digest + match.order);
  }
  return digest;
}

/// The first pass, which also warms the caches and compiles any dictionary.
void check(Entrant& entrant, std::span<const Specimen> specimens, Seconds time_limit) {
  wordsearch::Matches matches;
  auto pass = std::async(std::launch::async, [&] {
    for (const Specimen& specimen : specimens) {
      solve(specimen, *entrant.strategy, matches);
      if (matches.was_abandoned()) return;
      entrant.digests.push_back(digest_of(matches, entrant.standing.matches));
    }
  });
  if (pass.wait_for(time_limit) == std::future_status::timeout) matches.abandon();
  pass.get();
  entrant.standing.was_cut_off = entrant.digests.size() < specimens.size();
}

/// The time of one pass, averaged over enough of them that the clock's own cost does not show.
template <class Each>
Seconds time_pass(std::span<const Specimen> specimens, Seconds& spent, Each each) {
  constexpr auto kLongEnough = std::chrono::milliseconds(20);
  const auto start = Clock::now();
  int passes = 0;
  do {
    for (int more = passes + 1; more > 0; --more, ++passes) {
      for (const Specimen& specimen : specimens) each(specimen);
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

void sum_up(Entrant& entrant, std::size_t jobs) {
  Standing& standing = entrant.standing;
  standing.repeats = entrant.passes.size();
  standing.median = median_of(entrant.passes);
  standing.spread = (entrant.passes.back() - entrant.passes.front()) / standing.median;
  standing.preparation = std::min(median_of(entrant.preparations), standing.median);
  standing.search = standing.median - standing.preparation;
  standing.jobs_per_second = static_cast<double>(jobs) / standing.median.count();
}

std::string find_disagreement(std::span<const Entrant> entrants,
                              std::span<const Specimen> specimens) {
  const Entrant& reference = *std::ranges::max_element(
      entrants, {}, [](const Entrant& one) { return one.digests.size(); });
  for (const Entrant& entrant : entrants) {
    for (std::size_t at = 0; at < entrant.digests.size(); ++at) {
      if (entrant.digests[at] == reference.digests[at]) continue;
      return fmt::format("{} and {} disagree on line {}", reference.standing.strategy,
                         entrant.standing.strategy, specimens[at].line);
    }
  }
  return "";
}

}  // namespace

void solve(const Specimen& specimen, wordsearch::Strategy& strategy, wordsearch::Matches& matches) {
  const wordsearch::Puzzle puzzle = specimen.puzzle();
  matches.start(specimen.board.shape(), specimen.words->size(), specimen.wanted);
  strategy.prepare(puzzle);
  strategy.search(puzzle, matches);
  matches.finish(false);
}

std::vector<Contender> contenders_of(std::span<const wordsearch::StrategyKind> kinds) {
  std::vector<Contender> contenders;
  for (const auto& kind : kinds) contenders.push_back({std::string(kind.name), kind.make()});
  return contenders;
}

Trial hold_trial(std::span<const Specimen> specimens, std::vector<Contender> contenders,
                 std::size_t repeats, Seconds time_limit) {
  std::vector<Entrant> entrants(contenders.size());
  for (std::size_t at = 0; at < contenders.size(); ++at) {
    entrants[at].standing.strategy = contenders[at].name;
    entrants[at].strategy = std::move(contenders[at].strategy);
    check(entrants[at], specimens, time_limit);
  }
  Trial trial = {{}, find_disagreement(entrants, specimens)};
  if (!trial.disagreement.empty()) return trial;

  // Round by round, so that a slow spell of the machine falls on all strategies alike.
  wordsearch::Matches matches;
  for (std::size_t round = 0; round < repeats; ++round) {
    for (Entrant& entrant : entrants) {
      if (entrant.standing.was_cut_off || entrant.spent > time_limit) continue;
      wordsearch::Strategy& strategy = *entrant.strategy;
      entrant.passes.push_back(time_pass(
          specimens, entrant.spent, [&](const Specimen& one) { solve(one, strategy, matches); }));
      entrant.preparations.push_back(time_pass(
          specimens, entrant.spent, [&](const Specimen& one) { strategy.prepare(one.puzzle()); }));
    }
  }
  for (Entrant& entrant : entrants) {
    if (!entrant.standing.was_cut_off) sum_up(entrant, specimens.size());
    trial.standings.push_back(entrant.standing);
  }
  std::ranges::stable_sort(trial.standings, std::greater(), &Standing::jobs_per_second);
  for (Standing& standing : trial.standings) {
    if (!standing.was_cut_off) standing.ratio_to_best = standing.median / trial.standings[0].median;
  }
  return trial;
}

}  // namespace puzzlemill::lab
