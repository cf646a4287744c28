#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

// Of ASCII.
constexpr bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
constexpr bool is_capital(char byte) { return 'A' <= byte && byte <= 'Z'; }
constexpr bool is_small(char byte) { return 'a' <= byte && byte <= 'z'; }

/// Joins what `name_of` says of each item.
template <class Items, class NameOf>
std::string join(const Items& items, std::string_view separator, NameOf name_of) {
  std::string joined;
  std::string_view before;
  for (const auto& item : items) {
    joined.append(before).append(name_of(item));
    before = separator;
  }
  return joined;
}

template <class Items>
std::string join(const Items& items, std::string_view separator) {
  return join(items, separator, [](std::string_view item) { return item; });
}

/// "1 cell", "2 cells".
std::string counted(std::uint64_t count, std::string_view noun);

/// Decimal digits and nothing else: no sign, no overflow, and "010" is ten.
std::optional<std::uint64_t> parse_whole_number(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// Whether the text holds one of the marks.
bool has_any(std::string_view text, std::initializer_list<std::string_view> marks);

/// Other bytes than A to Z stay.
std::string ascii_lower_case(std::string_view text);

/// The name that a mistyped one most likely stands for, or "" when none is close.
std::string_view closest_name(std::string_view typed, std::span<const std::string_view> names);

/// "; did you mean ...?" if one of the names is close to what was typed, or else nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

/// The place of the first LF or CR, or the size of a text that has none.
std::size_t first_line_size(std::string_view text);

/// Calls `visit` with each line, without its LF, CRLF or CR. A final line break starts no line.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = start + first_line_size(text.substr(start));
    visit(text.substr(start, end - start));
    start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
}

}  // namespace puzzlemill
