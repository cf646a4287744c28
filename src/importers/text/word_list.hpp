#pragma once

#include <cstddef>

#include "importers/text/paragraphs.hpp"

namespace puzzlemill::importers {

struct WordList {
  Strings words;
  std::size_t found = 0;  ///< How many of them are in the finder's grid.
  bool has_heading = false;
};

/// The word list among titles, prose and answer keys, for the grid that the finder looks at.
WordList find_word_list(Lines lines, WordFinder& finder);

/// The entries of paragraphs that are all list. If it `trusts_lines`, single spaces set entries
/// apart only in a list of one line.
Strings entries_of(const Paragraphs& paragraphs, WordFinder& finder, bool trusts_lines = false);

/// The entries of a list for which there will never be a grid to judge by.
Strings read_pool(std::string_view text);

}  // namespace puzzlemill::importers
