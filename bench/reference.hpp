#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "samples.hpp"

// The right answers, the slow and obvious way. Nothing here uses the program's puzzle code.
namespace puzzlemill::bench {

struct Hit {
  int direction;
  std::vector<std::array<int, 2>> cells;  ///< Rows and columns, from 0.

  /// As in a result or an answer: `"start":[1,1],"end":[1,3]`.
  [[nodiscard]] std::string ends() const;
};

/// For each word, in the order of a result.
using Hits = std::vector<std::vector<Hit>>;

Hits find_naively(const Sample& sample, const Words& words, bool wrap);

/// A result's fields from `words` to `repeated`.
std::string entries_of(const Words& words, const Hits& hits, bool counts, bool lists_missing);
std::string leftover_of(const Sample& sample, const Hits& hits);
/// All but the fingerprint, for cells of one letter and lines that do not wrap.
std::string measures_of(const Sample& sample, const Hits& hits);

/// A result's fields from `status` to `art`, for capital letters and a game that goes on to its
/// last guess.
std::string hangman_result(std::string_view word, std::string_view guesses);

// These take a whole run's output.

/// Each story follows the default sentences with the given words, and none comes twice.
bool are_stories(std::string_view results, std::size_t count,
                 const std::vector<std::string>& things);
/// Each game's status and misses follow from its guesses.
bool are_games(std::string_view results, const std::vector<std::string>& words);
/// The word searches in some jobs whose rows are capital letters.
std::vector<Sample> samples_in(std::string_view jobs);

}  // namespace puzzlemill::bench
