#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill::importers {

using Views = std::vector<std::string_view>;
using Lines = std::span<const std::string_view>;
using Strings = std::vector<std::string>;

struct Token {
  std::string_view text;
  std::size_t column;  ///< In graphemes, or for a field its number.
  std::size_t size;    ///< In graphemes.
};
using Tokens = std::vector<Token>;

/// The runs between blanks, and between the borders, brackets and quotes that may frame cells. It
/// stops after `most` of them.
Tokens spaced_tokens(std::string_view line, std::size_t most = SIZE_MAX);

/// The fields of a CSV record that are not empty. They may lie in `scratch`.
Tokens delimited_tokens(std::string_view record, char separator, std::string& scratch);

/// The runs between blanks alone.
Views words_in(std::string_view text);

/// Whether all lines pass a test. A long list may have a few faulty ones.
template <class Test>
bool is_throughout(Lines lines, Test test) {
  const auto passing = std::ranges::count_if(lines, test);
  return passing > 0 && passing >= std::ssize(lines) - std::ssize(lines) / 10;
}

bool has_letter(std::string_view text);
bool is_all_letters(std::string_view text);

/// Whether text has neither letters nor digits, as a blank line or a ruler has not.
bool is_ornament(std::string_view text);

/// Or one of Markdown's headings, but not "#1 cat" or a table's column "#".
bool is_a_comment(std::string_view line);

bool is_number(std::string_view text);
std::vector<std::size_t> numbers_in(std::string_view text);

/// Of a word or a phrase. A phrase is kTitle only if each of its words is.
enum class Case : std::uint8_t { kNone, kLower, kUpper, kTitle, kMixed };
Case case_of(std::string_view text);

/// Whether text has none of a to z; or none of A to Z.
bool has_no_lower_case(std::string_view text);
bool has_no_upper_case(std::string_view text);

/// Whether folded text holds any of some words.
bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

}  // namespace puzzlemill::importers
