#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// What Unicode says of single characters and graphemes. All text is valid UTF-8.
namespace puzzlemill::text {

enum class Category : std::uint8_t {
  kLetter,
  kMark,
  kNumber,
  kSymbol,  ///< Also private-use and unassigned code points.
  kPunctuation,
  kSpace,
  kControl,
  kFormat,
};

/// The slow halves of the inline functions below, which answer for ASCII themselves.
namespace beyond_ascii {
Category category_of(char32_t code_point);
std::size_t grapheme_size(std::string_view text);
}  // namespace beyond_ascii

inline constexpr auto kAsciiCategories = [] {
  std::array<Category, 128> categories{};
  const auto mark = [&](std::string_view characters, Category category) {
    for (const char character : characters) categories[character] = category;
  };
  categories.fill(Category::kControl);
  mark("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", Category::kLetter);
  mark("0123456789", Category::kNumber);
  mark("$+<=>^`|~", Category::kSymbol);
  mark(R"(!"#%&'()*,-./:;?@[\]_{})", Category::kPunctuation);
  mark(" ", Category::kSpace);
  return categories;
}();

inline Category category_of(char32_t code_point) {
  return code_point < 0x80 ? kAsciiCategories[code_point] : beyond_ascii::category_of(code_point);
}

/// Spaces, punctuation and invisible characters, which no word or guess contains.
constexpr bool is_ignored(Category category) { return category >= Category::kPunctuation; }

/// Any kind of space, or a tab or line break.
inline bool is_blank(char32_t code_point) {
  return ('\t' <= code_point && code_point <= '\r') || category_of(code_point) == Category::kSpace;
}

/// Without the blanks at either end.
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

/// The upper-case form, where that is one character: ß stays ß.
char32_t to_upper(char32_t code_point);
/// The form that starts a capitalised word, which in a few scripts is not the upper-case one.
char32_t to_title(char32_t code_point);
bool is_upper_case(char32_t code_point);
bool is_lower_case(char32_t code_point);

/// Whether a character is a whole grapheme beside any other such character.
bool stands_alone(char32_t code_point);

/// Whether a character, such as an accent or a vowel sign, joins the grapheme of a letter before
/// it.
bool is_joining_mark(char32_t code_point);

/// The bytes in the first grapheme cluster of text that is not empty.
inline std::size_t grapheme_size(std::string_view text) {
  if (text.size() == 1 || (((text[0] | text[1]) & 0x80) == 0 && text[0] != '\r')) return 1;
  return beyond_ascii::grapheme_size(text);
}

template <class Visit>
void for_each_grapheme(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::size_t size = grapheme_size(text);
    visit(text.substr(0, size));
    text.remove_prefix(size);
  }
}

std::size_t count_graphemes(std::string_view text);

/// The columns that text takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace puzzlemill::text
