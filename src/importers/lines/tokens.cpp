#include "importers/lines/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

constexpr auto kSeparatesTokens = [] {
  std::array<bool, 128> separates{};
  for (const char byte : std::string_view(" \t\n\v\f\r|[]\"',;")) separates[byte] = true;
  return separates;
}();

bool separates_tokens(char32_t character) {
  if (character < 0x80) return kSeparatesTokens[character];
  const bool draws_a_box = 0x2500 <= character && character <= 0x257F;
  return draws_a_box || text::is_blank(character);
}

template <class Test>
bool has_category(std::string_view text, Test test) {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    if (test(text::category_of(text::decode(at)))) return true;
  }
  return false;
}

template <class GraphemeSize>
Tokens tokens_between_blanks(std::string_view line, std::size_t most, GraphemeSize grapheme_size) {
  constexpr std::size_t kMostReserved = 4096;
  Tokens tokens;
  tokens.reserve(std::min({most, line.size() / 2 + 1, kMostReserved}));
  std::size_t column = 0;
  const auto skip_while = [&](bool separates) {
    for (; !line.empty() && separates_tokens(text::first_code_point(line)) == separates; ++column)
      line.remove_prefix(grapheme_size(line));
  };
  for (skip_while(true); !line.empty() && tokens.size() < most; skip_while(true)) {
    const char* const start = line.data();
    const std::size_t first = column;
    skip_while(false);
    tokens.emplace_back() = {{start, line.data()}, first, column - first};
  }
  return tokens;
}

}  // namespace

Tokens spaced_tokens(std::string_view line, std::size_t most) {
  if (!text::is_ascii(line)) return tokens_between_blanks(line, most, text::grapheme_size);
  return tokens_between_blanks(line, most, [](std::string_view) { return 1; });
}

Tokens delimited_tokens(std::string_view record, char separator, std::string& scratch) {
  Tokens tokens;
  std::size_t column = 0;
  for_each_field(record, separator, scratch, [&](std::string_view field) {
    if (!field.empty())
      tokens.push_back({field, column, field.size() == 1 ? 1 : text::count_graphemes(field)});
    ++column;
  });
  return tokens;
}

Views words_in(std::string_view text) {
  Views words;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char* const start = at;
    const char* word_end = at;
    while (at < end && !text::is_blank(text::decode(at))) word_end = at;
    if (word_end != start) words.emplace_back(start, word_end);
  }
  return words;
}

Case case_of(std::string_view text) {
  bool has_upper = false;
  bool has_lower = false;
  bool starts_a_word_in_lower = false;
  bool is_in_a_word = false;
  text::for_each_code_point(text, [&](char32_t character) {
    const bool is_lower = text::is_lower_case(character) && character != U'ß';
    const bool is_upper = text::is_upper_case(character);
    has_upper = has_upper || is_upper;
    has_lower = has_lower || is_lower;
    starts_a_word_in_lower = starts_a_word_in_lower || (is_lower && !is_in_a_word);
    is_in_a_word = !text::is_blank(character) && (is_in_a_word || is_lower || is_upper);
  });
  if (!has_upper || !has_lower)
    return has_upper ? Case::kUpper : has_lower ? Case::kLower : Case::kNone;
  return starts_a_word_in_lower ? Case::kMixed : Case::kTitle;
}

bool has_letter(std::string_view text) {
  return has_category(text, [](text::Category one) { return one == text::Category::kLetter; });
}

bool is_all_letters(std::string_view text) {
  return !text.empty() &&
         !has_category(text, [](text::Category one) { return one != text::Category::kLetter; });
}

bool is_ornament(std::string_view text) {
  return !has_category(text, [](text::Category one) {
    return one == text::Category::kLetter || one == text::Category::kNumber;
  });
}

bool is_a_comment(std::string_view line) {
  return (line.starts_with('#') && line.find_first_of("0123456789,;\t") != 1) ||
         line.starts_with("//") || line.starts_with("; ") || line.starts_with(";;; ");
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::vector<std::size_t> numbers_in(std::string_view text) {
  std::vector<std::size_t> numbers;
  for (const char* at = std::ranges::find_if(text, is_digit); at != text.end();) {
    const char* end = std::find_if_not(at, text.end(), is_digit);
    numbers.push_back(parse_whole_number({at, end}).value_or(0));
    at = std::find_if(end, text.end(), is_digit);
  }
  return numbers;
}

bool has_no_lower_case(std::string_view text) {
  return std::ranges::none_of(text, [](char byte) { return 'a' <= byte && byte <= 'z'; });
}

bool has_no_upper_case(std::string_view text) {
  return std::ranges::none_of(text, [](char byte) { return 'A' <= byte && byte <= 'Z'; });
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string letters = text::folded(text, {.ignore_accents = true});
  return std::ranges::any_of(
      words, [&](std::string_view word) { return letters.find(word) != std::string::npos; });
}

}  // namespace puzzlemill::importers
