#include "importers/text/line_kinds.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "importers/lines/tokens.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/entries.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

/// Whether a text may stand between the two numbers of a place, as in "3, 4" or "A3 to C3".
bool joins_numbers(std::string_view between) {
  if (between == "." || between == "/" || between == ":" || between == ". ") return false;
  std::string letters = text::folded(between);
  std::erase_if(letters, [](char byte) { return byte == '>' || byte == '=' || byte == '|'; });
  return !has_letter(letters) || letters.size() == 1 || letters == "col" || letters == "column" ||
         (letters.starts_with("to") && letters.size() <= 3);
}

}  // namespace

bool gives_a_place(std::string_view line) {
  // In a series of entries, a few may have numbers.
  const auto commas = static_cast<std::size_t>(std::ranges::count(line, ','));
  if (!has_letter(line) || (commas > 5 && 2 * numbers_in(line).size() <= commas)) return false;
  for (std::size_t at = line.find_first_of(kDigits); at != kNowhere;) {
    const std::size_t end = line.find_first_not_of(kDigits, at);
    at = line.find_first_of(kDigits, end);
    if (at == kNowhere) break;
    const bool is_thousands = line.substr(end).starts_with(",000");
    if (!is_thousands && joins_numbers(line.substr(end, at - end))) return true;
  }
  return false;
}

bool is_prose(std::string_view line) {
  const Views words = words_in(line);
  if (words.size() < 2) return false;
  const bool is_closed =
      std::string_view(".!?").find(line.back()) != kNowhere || line.ends_with("。");
  if (is_a_series(line) && (!is_closed || std::ranges::count(line, ',') > 1)) return false;
  // A title has capitals all through, but for its short words.
  const auto in_lower_case = std::ranges::count(words, Case::kLower, case_of);
  const bool is_titled = 2 * in_lower_case < std::ssize(words) && case_of(line) != Case::kUpper;
  if (is_closed) return !is_titled || (line.back() == '.' && words.size() > 3);
  const bool is_in_columns = has_any(line, {"  ", "\t"});
  return words.size() > 6 && !is_titled && !is_in_columns &&
         (has_a_function_word(line) || case_of(line) == Case::kMixed);
}

bool is_a_remark(std::string_view line) {
  if (has_any(line, {"©", "://", "www.", "Copyright 20", "Copyright (c)"})) return true;
  const std::string_view start = line.substr(0, line.find_first_of(",;\t:"));
  const Views words = words_in(start);
  return words.size() > 2 && names_words(start) && words_in(line).size() > 3 &&
         (has_a_function_word(start) || case_of(start) == Case::kMixed);
}

bool is_code(std::string_view line) {
  return has_any(line, {"{", "}", "</", "/>", "\\", "()", "__", "./", " --", ">>>", "`"}) ||
         line.starts_with("$ ");
}

bool is_like_a_row_of_cells(std::string_view line) {
  const Tokens tokens = spaced_tokens(line, 64);
  const auto singles = std::ranges::count_if(tokens, [](const Token& token) {
    return token.text.size() <= 2 && token.size == 1 && has_letter(token.text);
  });
  return tokens.size() > 3 && 3 * singles >= 2 * std::ssize(tokens);
}

}  // namespace puzzlemill::importers
