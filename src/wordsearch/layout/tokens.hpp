#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill::wordsearch::layout {

using Lines = std::span<const std::string>;
using Strings = std::vector<std::string>;

struct Token {
  std::string text;
  std::size_t column;  ///< In graphemes, or for a field its number.
  std::size_t size;    ///< In graphemes.
};
using Tokens = std::vector<Token>;

/// The runs between blanks, and between the borders, brackets and quotes that may frame cells.
Tokens spaced_tokens(std::string_view line);

/// The fields of a CSV line that are not empty, without their quotes.
Tokens delimited_tokens(std::string_view line, char separator);

bool has_letter(std::string_view text);

/// Whether text has neither letters nor digits, as a blank line or a ruler has not.
bool is_ornament(std::string_view text);

bool is_number(std::string_view text);
std::vector<std::size_t> numbers_in(std::string_view text);

/// Whether folded text holds any of some words.
bool mentions(std::string_view text, std::initializer_list<std::string_view> words);

}  // namespace puzzlemill::wordsearch::layout
