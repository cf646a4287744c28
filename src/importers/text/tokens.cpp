#include "importers/text/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }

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

Views lines_of(std::string_view text) {
  Views lines;
  for_each_line(text, [&](std::string_view line) {
    const std::string_view trimmed = text::trim_end(line);
    lines.push_back(trimmed.find('\t') == std::string_view::npos ? trimmed : line);
  });
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

Tokens spaced_tokens(std::string_view line, std::size_t most) {
  if (!text::is_ascii(line)) return tokens_between_blanks(line, most, text::grapheme_size);
  return tokens_between_blanks(line, most, [](std::string_view) { return 1; });
}

Tokens delimited_tokens(std::string_view line, char separator, std::string& scratch) {
  scratch.resize(line.size());
  Tokens tokens;
  char* start = scratch.data();
  char* end = start;
  std::size_t column = 0;
  const auto end_field = [&] {
    const std::string_view field = text::trim({start, end});
    if (!field.empty())
      tokens.push_back({field, column, field.size() == 1 ? 1 : text::count_graphemes(field)});
    start = end;
    ++column;
  };
  for (bool in_quotes = false; const char byte : line) {
    if (byte == '"') {
      in_quotes = !in_quotes;
    } else if (byte == separator && !in_quotes) {
      end_field();
    } else {
      *end++ = byte;
    }
  }
  end_field();
  return tokens;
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
