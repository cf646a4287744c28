#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reference.hpp"

namespace puzzlemill::bench {

/// Enough different jobs that a branch predictor cannot learn them.
struct Workload {
  std::string jobs = {};  ///< NDJSON.
  std::string dictionary = {};
  std::vector<std::string> kept_fields = {};
  std::function<bool(std::string_view results)> is_right = {};
  std::vector<Hits> hits = {};  ///< For each word search.
};

Workload puzzles(const Recipe& recipe);
enum class Response : std::uint8_t { kList, kWrongList, kTable, kProse, kValue, kIndentedJson };
/// The default recipe's puzzles, each with a response that claims every word.
Workload responses(Response form);
Workload hangman_games();
/// With the default things if there are none.
Workload stories(const std::vector<std::string>& things);
/// A game for each word of the built-in list.
Workload games_of(std::string_view player);

}  // namespace puzzlemill::bench
