#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "wordsearch/search/strategy.hpp"
#include "workloads.hpp"

// The things that are timed. Making one runs it on all its jobs, and throws if an answer is wrong.
namespace puzzlemill::bench {

struct Contender {
  std::string name;
  std::function<void(benchmark::State&)> run;  ///< It reports the jobs done as items.
};

Contender parsing(const Workload& load);

/// From JSON in memory to results that are then discarded.
Contender pipeline(std::string name, const Workload& load, std::size_t threads = 1,
                   const wordsearch::StrategyKind& kind = wordsearch::strategies()[0]);

/// The same, but each pass starts afresh, so that a player remembers no position of the pass
/// before.
Contender playing(std::string_view player);

/// The preparation and search alone of `auto`, `first-letter` and, if it is there, Hyperscan.
std::vector<Contender> peers(const Workload& load);

/// Making and verifying puzzles, and a plain search of the same puzzles.
std::vector<Contender> making();

/// `make` on lists of 20 words, beside `generate` with and without a key. With a `side` of 0,
/// `make` chooses the size.
std::vector<Contender> making_lists(int side);

/// Repairing a bank in which every tenth puzzle has a word repeated and one missing, and solving
/// it.
std::vector<Contender> repairing();

inline const wordsearch::StrategyKind& first_letter() {
  return *std::ranges::find(wordsearch::strategies(), "first-letter",
                            &wordsearch::StrategyKind::name);
}

}  // namespace puzzlemill::bench
