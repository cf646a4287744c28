#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/problem.hpp"

// Finds the puzzles in text as people keep it. docs/input-files.md has the rules.
namespace puzzlemill::wordsearch::layout {

/// What the user says of a file.
struct Hints {
  [[nodiscard]] bool gives_words() const { return !words.empty() || word_file; }

  std::vector<std::string> words;
  std::optional<std::string> word_file;  ///< Its text.
  bool needs_words = true;
  bool has_dictionary = false;  ///< If so, a few lines of which little is found are no list.
  bool wrap = false;
  std::optional<std::pair<std::size_t, std::size_t>> grid_lines;  ///< First and last, from 1.
};

/// A puzzle as a JSON job, or why there is none.
struct Found {
  std::size_t line;
  std::string job;
  Problem problem;
};

/// `text` is valid UTF-8. There is always at least one.
std::vector<Found> find_puzzles(std::string_view text, const Hints& hints);

/// The words that the hints give, read without a grid to judge by.
std::vector<std::string> given_words(const Hints& hints);

/// The entries of a list for which there will never be a grid to judge by.
std::vector<std::string> read_pool(std::string_view text);

}  // namespace puzzlemill::wordsearch::layout
