#pragma once

#include <string_view>

#include "importers/lines/tokens.hpp"

namespace puzzlemill::importers {

struct Entries {
  Strings words;
  Views dropped;  ///< What the lines had throughout besides, such as "clues".
  Strings clues;  ///< Those, if there is one for each word, which may be empty.
  std::string title;
  bool has_markers = false;  ///< Bullets or numbers.
  bool has_clues = false;
  bool has_groups = false;  ///< Each with its heading or label.
  bool is_table = false;    ///< A line may have given several.
};

/// Erases some words, and their clues if each word has one.
template <class Test>
void erase_entries(Strings& words, Strings& clues, Test should_go) {
  if (clues.size() == words.size()) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (!should_go(words[at])) clues[kept++].swap(clues[at]);
    }
    clues.resize(kept);
  }
  std::erase_if(words, should_go);
}

/// The entries of lines that are known to be a list, of which none is empty. A line is an entry,
/// and loses only what the lines have throughout.
Entries entries_of(Lines lines);

/// Whether a line starts with a bullet, a tick box, or a number such as "1.", "(2)" or "a)".
bool has_marker(std::string_view line);

/// Whether a text is short entries with commas between them, and no sentence or definition.
bool is_a_series(std::string_view text);

}  // namespace puzzlemill::importers
