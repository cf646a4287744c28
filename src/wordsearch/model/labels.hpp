#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "text/characters.hpp"

// The numbers and letters that name a grid's rows and columns.
namespace puzzlemill::wordsearch::labels {

using Views = std::vector<std::string_view>;

/// Stands between cells that are known to be apart. As a control, it is a part of no cell.
inline constexpr char kCellEnd = '\x1F';
inline constexpr std::string_view kSeparators = ",;\t\x1F";
inline constexpr std::string_view kGaps = " ,;\t\x1F|";

inline bool has_digit(std::string_view text) { return text.find_first_of(kDigits) != kNowhere; }
inline bool is_ascii_letter(char byte) { return static_cast<unsigned>((byte | 0x20) - 'a') < 26; }
inline bool may_be_a_letter(char byte) { return is_ascii_letter(byte) || (byte & 0x80) != 0; }

/// Such as "7", "07:", "R7" or "Row 7".
struct Label {
  static std::optional<Label> before(std::string_view row) {
    const std::size_t start = std::min(row.size(), row.find_first_not_of(" |"));
    const std::size_t digits = row.find_first_of(kDigits, start);
    if (digits == kNowhere) return std::nullopt;
    const std::string_view name = row.substr(start, digits - start);
    const bool is_named = name == "Row " || name == "row " ||
                          (name.size() <= 3 && std::ranges::all_of(name, is_ascii_letter));
    std::size_t end = std::min(row.size(), row.find_first_not_of(kDigits, digits));
    const auto number = parse_whole_number(row.substr(digits, end - digits));
    const bool is_marked = row.substr(end, 1).find_first_of(":.)") == 0 &&
                           row.substr(end + 1, 1).find_first_of(kGaps) == 0;
    end += is_marked ? 1 : 0;
    const bool is_apart = end == row.size() || kGaps.find(row[end]) != kNowhere;
    if (!is_named || !number || (!name.empty() && !is_apart)) return std::nullopt;
    const bool has_bar = text::trim(row.substr(end)).starts_with('|');
    return Label{*number, end, is_marked || has_bar || !name.empty()};
  }

  /// A letter that stands alone, as the number of its place in the alphabet.
  static std::optional<Label> letter_before(std::string_view row) {
    const std::size_t at = row.find_first_not_of(" |");
    if (at == kNowhere || !is_ascii_letter(row[at]) ||
        (at + 1 < row.size() && row[at + 1] != ':' && kGaps.find(row[at + 1]) == kNowhere))
      return std::nullopt;
    const bool is_marked = row.substr(at + 1).starts_with(':');
    return Label{static_cast<std::uint64_t>(row[at] & 0x1F), at + (is_marked ? 2 : 1),
                 is_marked || (std::ranges::count(row, '|') == 1 &&
                               text::trim(row.substr(at + 1)).starts_with('|'))};
  }

  std::uint64_t number;
  std::size_t end;
  bool is_marked;  ///< It could be no cell.
};
using Labels = std::vector<Label>;

/// From 0 or 1 upwards, perhaps by their last digits alone, or downwards to there.
inline bool count(const Labels& labels) {
  const auto all_follow = [&](auto follows) {
    return std::ranges::adjacent_find(labels, std::not_fn(follows), &Label::number) == labels.end();
  };
  if (labels.size() < 2) return false;
  return (labels.front().number <= 1 &&
          all_follow([](auto a, auto b) { return a + 1 == b || (a == 9 && b == 0); })) ||
         (labels.back().number <= 1 && all_follow([](auto a, auto b) { return a == b + 1; }));
}

/// The label of each text, if they all have one and those count.
template <class Texts, class Read>
Labels labels_of(const Texts& texts, Read read) {
  Labels labels;
  for (const std::string_view one : texts) {
    const std::optional<Label> label = read(one);
    if (!label) return {};
    labels.push_back(*label);
  }
  return count(labels) ? labels : Labels();
}

inline Views tokens_of(std::string_view row) {
  Views tokens;
  for (std::size_t at = 0; (at = row.find_first_not_of(kGaps, at)) != kNowhere;)
    at += tokens.emplace_back(row.substr(at, row.find_first_of(kGaps, at) - at)).size();
  return tokens;
}

/// Reads only a label that is all of a token.
template <class Read>
auto whole(Read read) {
  return [read](std::string_view token) {
    const std::optional<Label> label = read(token);
    return label && label->end == token.size() ? label : std::nullopt;
  };
}

}  // namespace puzzlemill::wordsearch::labels
