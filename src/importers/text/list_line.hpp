#pragma once

#include <optional>

#include "importers/text/word_finder.hpp"

// What can be told from one line of a word list.
namespace puzzlemill::importers {

/// Words with single spaces between them: a phrase, or several entries.
using Item = Views;

struct ListLine {
  std::vector<Item> items;
  bool has_separators = false;
};

ListLine split_items(std::string_view line, WordFinder& finder);

/// How many of some words are in the finder's grid.
template <class Words>
std::size_t count_found(const Words& words, WordFinder& finder) {
  std::size_t found = 0;
  for (const std::string_view word : words) found += finder.finds(word) ? 1 : 0;
  return found;
}

/// Without the quotes and empty fields that a spreadsheet puts round a line.
std::string_view bare_line(std::string_view line);

/// Such as "CAT (3, 4) E" or "CAT E @ 3 4": a word, and then where it is.
bool gives_a_place(std::string_view line);

/// What comes before a clue, which follows a dash, an equals sign or a tab.
std::string_view without_clue(std::string_view line, WordFinder& finder);

/// A copyright, or a web address.
bool is_imprint(std::string_view line);

/// In a table of words and clues.
struct WordColumn {
  /// If the line is such a table's header.
  static std::optional<WordColumn> under(std::string_view line);
  /// It may lie in `store`.
  [[nodiscard]] std::string_view cell_of(std::string_view line, TextStore& store) const;

  char separator;
  std::size_t column;
};

}  // namespace puzzlemill::importers
