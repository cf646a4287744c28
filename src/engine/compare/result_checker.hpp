#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/compare/puzzle_sets.hpp"
#include "engine/job_loader.hpp"
#include "formats/json/parser.hpp"

namespace puzzlemill::engine {

/// Holds another program's results to our own. The order of words and matches is free, and so is
/// whether a word without a match is listed.
class ResultChecker {
 public:
  struct Verdict {
    std::size_t results = 0;
    std::size_t right = 0;  ///< How many results were right, from the first on.
    std::string fault;      ///< What is wrong with the next, if there is one.
  };

  explicit ResultChecker(Settings settings);

  /// `results` must lie in a Buffer. They are to answer the first `count` jobs of the set.
  Verdict check(const PuzzleSet& set, std::size_t count, std::string_view results);

 private:
  std::string fault_in(std::string_view job, std::string_view result);

  Settings settings_;
  JobLoader loader_{settings_};
  json::Parser parser_;
};

}  // namespace puzzlemill::engine
