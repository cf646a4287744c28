#include "jobs/tally.hpp"

#include <algorithm>
#include <functional>

namespace puzzlemill::jobs {

void Tally::add(const Tally& later) {
  const auto add_each = [](auto& counts, const auto& more) {
    std::transform(counts.begin(), counts.end(), more.begin(), counts.begin(), std::plus());
  };
  jobs += later.jobs;
  failed += later.failed;
  input_digest += later.input_digest;
  only_checked += later.only_checked;
  add_each(by_kind, later.by_kind);
  add_each(by_code, later.by_code);
  add_each(games_by_player, later.games_by_player);
  add_each(wins_by_player, later.wins_by_player);
  puzzles_with_missing += later.puzzles_with_missing;
  puzzles_with_repeated += later.puzzles_with_repeated;
  for (const std::string& failure : later.first_failures) {
    if (first_failures.size() < kFailuresKept) first_failures.push_back(failure);
  }
}

}  // namespace puzzlemill::jobs
