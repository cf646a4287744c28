#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/field_settings.hpp"
#include "formats/json/parser.hpp"
#include "importers/word_finder.hpp"

namespace puzzlemill::importers {

/// Finds the puzzles in JSON that nests them or has other names for their parts. Each becomes a job
/// that keeps its other fields, for the sake of options, `--field` and `--keep`.
class ForeignJobs {
 public:
  struct Job {
    std::string text;
    std::size_t line = 0;  ///< Within the document, from 0.
    Problem problem = {};
  };

  /// The settings must outlive it. Unless it `guesses_words`, a list counts only under a job's
  /// names.
  ForeignJobs(const json::FieldSettings& settings, bool guesses_words)
      : settings_(settings), guesses_words_(guesses_words) {}

  /// None if the text is a job as it stands, or has no puzzle. It must lie in a Buffer. `finder` is
  /// scratch.
  std::vector<Job> find_in(std::string_view text, Course course, WordFinder& finder);

 private:
  [[nodiscard]] bool is_a_job(json::Value root) const;
  [[nodiscard]] bool is_mapped(std::string_view name) const;

  const json::FieldSettings& settings_;
  bool guesses_words_;
  json::Parser parser_;
};

}  // namespace puzzlemill::importers
