#pragma once

#include <optional>

#include "wordsearch/layout/judge.hpp"

// What can be told from one line of a word list.
namespace puzzlemill::wordsearch::layout {

/// Words with single spaces between them: a phrase, or several entries.
using Item = Strings;

struct ListLine {
  std::vector<Item> items;
  bool has_separators = false;
};

ListLine split_items(std::string_view line, Judge& judge);

/// Without the quotes and empty fields that a spreadsheet puts round a line.
std::string_view bare_line(std::string_view line);

/// Such as "CAT (3, 4) E" or "CAT E @ 3 4": a word, and then where it is.
bool gives_a_place(std::string_view line);

/// What comes before a clue, which follows a dash, an equals sign or a tab.
std::string_view without_clue(std::string_view line, Judge& judge);

/// A copyright, or a web address.
bool is_imprint(std::string_view line);

/// In a table of words and clues.
struct WordColumn {
  /// If the line is such a table's header.
  static std::optional<WordColumn> under(std::string_view line);
  [[nodiscard]] std::string cell_of(std::string_view line) const;

  char separator;
  std::size_t column;
};

}  // namespace puzzlemill::wordsearch::layout
