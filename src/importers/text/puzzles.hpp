#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "importers/file_form.hpp"
#include "importers/given_words.hpp"
#include "importers/puzzle.hpp"
#include "importers/word_finder.hpp"

// Finds the puzzles in text as people keep it. docs/puzzle-files.md has the rules.
namespace puzzlemill::importers {

/// What the user says of a file.
struct Hints {
  const GivenWords* given_words = nullptr;  ///< If there are any, the puzzles come without a list.
  bool needs_words = true;
  bool has_dictionary = false;  ///< If so, a few lines that may be a title are no list.
  Course course = Course::kStraight;
  std::optional<std::pair<std::size_t, std::size_t>> grid_lines = {};  ///< First and last, from 1.
};

/// `text` is valid UTF-8. There is always at least one. `finder` is scratch.
std::vector<Puzzle> find_puzzles(std::string_view text, Markup markup, const Hints& hints,
                                 WordFinder& finder);

}  // namespace puzzlemill::importers
