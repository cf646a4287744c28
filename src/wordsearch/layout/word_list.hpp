#pragma once

#include <cstddef>

#include "wordsearch/layout/judge.hpp"

namespace puzzlemill::wordsearch::layout {

struct WordList {
  Strings words;
  std::size_t found = 0;  ///< How many of them are in the judge's grid.
  bool has_heading = false;
};

/// The word list among titles, prose and answer keys, for the grid that the judge looks at.
WordList find_word_list(Lines lines, Judge& judge);

/// The same for lines that are known to be a word list. If it `trusts_lines`, single spaces set
/// entries apart only in a list of one line.
Strings read_word_list(Lines lines, Judge& judge, bool trusts_lines = false);

}  // namespace puzzlemill::wordsearch::layout
