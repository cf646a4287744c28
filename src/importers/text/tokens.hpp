#pragma once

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

/// Lines without their trailing spaces. Trailing tabs may be empty cells.
Views lines_of(std::string_view text);

struct Token {
  std::string_view text;
  std::size_t column;  ///< In graphemes, or for a field its number.
  std::size_t size;    ///< In graphemes.
};
using Tokens = std::vector<Token>;

/// The runs between blanks, and between the borders, brackets and quotes that may frame cells. It
/// stops after `most` of them.
Tokens spaced_tokens(std::string_view line, std::size_t most = SIZE_MAX);

/// The fields of a CSV line that are not empty, without their quotes. They may lie in `scratch`.
Tokens delimited_tokens(std::string_view line, char separator, std::string& scratch);

bool has_letter(std::string_view text);
bool is_all_letters(std::string_view text);

/// Whether text has neither letters nor digits, as a blank line or a ruler has not.
bool is_ornament(std::string_view text);

bool is_number(std::string_view text);
std::vector<std::size_t> numbers_in(std::string_view text);

/// Whether text has none of a to z; or none of A to Z.
bool has_no_lower_case(std::string_view text);
bool has_no_upper_case(std::string_view text);

/// Whether folded text holds any of some words.
bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

}  // namespace puzzlemill::importers
