#pragma once

#include <string_view>

// The words by which headings, columns and keys of JSON say what they hold. They are English, and
// the commonest in a few other languages.
namespace puzzlemill::importers {

/// Such as "Find these words" or "hiddenWords".
bool names_words(std::string_view text);
/// Such as "Answer key" or "solvedGrid".
bool names_answers(std::string_view text);
/// Such as "Author", "Notes" or "Directions".
bool names_an_aside(std::string_view text);
/// One of those that could also head some of a list, such as "Level".
bool may_name_a_group(std::string_view text);
/// Such as "Board" or "letter_grid".
bool names_a_grid(std::string_view text);

/// The whole name of a table's column of words, such as "Word"; or of one that may stand beside it.
bool is_word_column(std::string_view name);
bool is_other_column(std::string_view name);
/// Two kinds of the latter.
bool is_clue_column(std::string_view name);
bool is_title_column(std::string_view name);

/// Made only of numbers and of the words that titles are made of, such as "Word search 7".
bool is_stock_title(std::string_view line);

/// Such as "the" or "of", which sentences and titles have, and rows of entries seldom.
bool has_a_function_word(std::string_view text);

}  // namespace puzzlemill::importers
