#include "base/strings.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include "base/bytes16.hpp"

namespace puzzlemill {
namespace {

/// Swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::size_t first_line_size(std::string_view text) {
  std::size_t size = 0;
  for (; size + 16 <= text.size(); size += 16) {
    const auto bytes = load<Bytes16>(text.data() + size);
    const Bytes16 breaks = where(bytes == '\n') | where(bytes == '\r');
    if (any(breaks)) return size + count_before(breaks);
  }
  while (size < text.size() && text[size] != '\n' && text[size] != '\r') ++size;
  return size;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> marks) {
  return std::ranges::any_of(marks, [&](auto mark) { return text.find(mark) != kNowhere; });
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower)
    byte = static_cast<char>('A' <= byte && byte <= 'Z' ? byte | 0x20 : byte);
  return lower;
}

std::string_view closest_name(std::string_view typed, std::span<const std::string_view> names) {
  std::string_view closest;
  std::size_t least = typed.size() < 9 ? 3 : 4;
  for (const std::string_view name : names) {
    if (typed.size() >= name.size() + least) continue;
    const bool abbreviated = typed.size() > 3 && name.starts_with(typed);
    if (!abbreviated && name.size() >= typed.size() + least) continue;
    const std::size_t distance = abbreviated ? 1 : edit_distance(typed, name);
    if (distance < least && distance < typed.size()) {
      closest = name;
      least = distance;
    }
  }
  return closest;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  const std::string_view meant = closest_name(typed, names);
  return meant.empty() ? "" : fmt::format("; did you mean '{}'?", meant);
}

}  // namespace puzzlemill
