#include "wordsearch/layout/tokens.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool is_box_drawing(char32_t character) { return 0x2500 <= character && character <= 0x257F; }

bool has_category(std::string_view text, text::Category wanted) {
  bool found = false;
  text::for_each_code_point(
      text, [&](char32_t one) { found = found || text::category_of(one) == wanted; });
  return found;
}

}  // namespace

Tokens spaced_tokens(std::string_view line) {
  Tokens tokens;
  std::size_t column = 0;
  text::for_each_grapheme(line, [&](std::string_view grapheme) {
    const char32_t first = text::first_code_point(grapheme);
    if (!text::is_blank(first) && !is_box_drawing(first) &&
        std::u32string_view(U"|[]\"',;").find(first) == std::u32string_view::npos) {
      if (tokens.empty() || tokens.back().column + tokens.back().size < column)
        tokens.push_back({"", column, 0});
      tokens.back().text += grapheme;
      ++tokens.back().size;
    }
    ++column;
  });
  return tokens;
}

Tokens delimited_tokens(std::string_view line, char separator) {
  Strings fields(1);
  bool in_quotes = false;
  for (const char byte : line) {
    if (byte == '"') {
      in_quotes = !in_quotes;
    } else if (byte == separator && !in_quotes) {
      fields.emplace_back();
    } else {
      fields.back() += byte;
    }
  }
  Tokens tokens;
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::string_view field = text::trim(fields[column]);
    if (!field.empty())
      tokens.push_back({std::string(field), column, text::count_graphemes(field)});
  }
  return tokens;
}

bool has_letter(std::string_view text) { return has_category(text, text::Category::kLetter); }

bool is_ornament(std::string_view text) {
  return !has_letter(text) && !has_category(text, text::Category::kNumber);
}

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == std::string_view::npos;
}

std::vector<std::size_t> numbers_in(std::string_view text) {
  std::vector<std::size_t> numbers;
  for (std::size_t at = text.find_first_of(kDigits); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_not_of(kDigits, at);
    numbers.push_back(parse_whole_number(text.substr(at, end - at)).value_or(0));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string letters = text::folded(text, {.ignore_accents = true});
  return std::ranges::any_of(
      words, [&](std::string_view word) { return letters.find(word) != std::string::npos; });
}

}  // namespace puzzlemill::wordsearch::layout
