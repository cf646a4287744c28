#pragma once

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

Category category_of(char32_t code_point);

/// Spaces, punctuation and invisible characters, which no word or guess contains.
constexpr bool is_ignored(Category category) { return category >= Category::kPunctuation; }

/// Any kind of space, or a tab or line break.
bool is_blank(char32_t code_point);

/// Without the blanks at either end.
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

/// The upper-case form, where that is one character: ß stays ß.
char32_t to_upper(char32_t code_point);

/// Whether a character is a whole grapheme beside any other such character.
bool stands_alone(char32_t code_point);

/// The bytes in the first grapheme cluster of text that is not empty.
std::size_t grapheme_size(std::string_view text);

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
