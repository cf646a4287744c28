#pragma once

#include <string>
#include <string_view>

#include "base/problem.hpp"
#include "importers/lists/entries.hpp"

// The one reader of files that are only a list: dictionaries, pools and a puzzle's words.
namespace puzzlemill::importers {

struct WordList {
  /// For a list that no grid will judge: one line of words without commas is then so many.
  [[nodiscard]] Strings words() &&;
  /// What was left out, for the user, or "".
  [[nodiscard]] std::string notice() const;

  Entries entries;
  bool is_one_row = false;  ///< Its one entry has several words, and may be a row of entries.
};

/// `text` is UTF-8. A list without an entry is a problem.
Problem read_word_list(std::string_view text, WordList& list);

/// Whether each line of a text is an entry as it stands, which is quick to see.
bool is_a_bare_list(std::string_view text);

}  // namespace puzzlemill::importers
