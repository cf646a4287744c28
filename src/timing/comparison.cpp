#include "timing/comparison.hpp"

#include <algorithm>

#include "timing/first_pass.hpp"

namespace puzzlemill::timing {
namespace {

template <class Each>
double time_pass(std::span<const StoredPuzzle> puzzles, Each each) {
  const auto start = std::chrono::steady_clock::now();
  int passes = 0;
  Seconds took{};
  while (took < kShortestSample) {
    // The clock is read less and less often, since a pass may be shorter than a reading.
    for (int more = passes / 2 + 1; more > 0; --more, ++passes) {
      for (const StoredPuzzle& stored : puzzles) each(stored);
    }
    took = std::chrono::steady_clock::now() - start;
  }
  return took.count() / passes;
}

Sample sample_of(wordsearch::Strategy& strategy, std::span<const StoredPuzzle> puzzles,
                 wordsearch::Searcher& searcher) {
  return {time_pass(puzzles, [&](const StoredPuzzle& one) { one.search(strategy, searcher); }),
          time_pass(puzzles,
                    [&](const StoredPuzzle& one) { strategy.prepare(for_strategy(one.encoded)); })};
}

}  // namespace

std::vector<NamedStrategy> named_strategies(std::span<const wordsearch::StrategyKind> kinds) {
  std::vector<NamedStrategy> strategies;
  for (const auto& kind : kinds) strategies.push_back({std::string(kind.name), kind.make()});
  return strategies;
}

Comparison compare_strategies(std::span<const StoredPuzzle> puzzles,
                              std::span<const NamedStrategy> strategies, const Rounds& rounds) {
  wordsearch::Searcher searcher;
  std::vector<Contender> contenders;
  FirstPass furthest;
  std::string_view furthest_name;
  for (const NamedStrategy& named : strategies) {
    FirstPass pass = run_first_pass(*named.strategy, puzzles, rounds.time_limit);
    const auto [own, other] = std::ranges::mismatch(pass.digests, furthest.digests);
    if (own != pass.digests.end() && other != furthest.digests.end()) {
      return {{},
              fmt::format("{} and {} disagree on line {}", furthest_name, named.name,
                          puzzles[own - pass.digests.begin()].line)};
    }
    Contender& contender = contenders.emplace_back();
    contender.timing = {.strategy = named.name,
                        .was_cut_off = pass.digests.size() < puzzles.size(),
                        .matches = pass.matches,
                        .setup = pass.setup.count(),
                        .peak_bytes = pass.peak_bytes};
    contender.take_sample = [&] { return sample_of(*named.strategy, puzzles, searcher); };
    if (pass.digests.size() > furthest.digests.size()) {
      furthest = std::move(pass);
      furthest_name = named.name;
    }
  }
  return {time_in_rounds(std::move(contenders), puzzles.size(), rounds), "", furthest.over_limit};
}

}  // namespace puzzlemill::timing
