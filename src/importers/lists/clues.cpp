#include "importers/lists/clues.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

/// One way to set off a clue. A word processor turns some hyphens into dashes, so it has several
/// spellings.
struct Mark {
  struct Place {
    std::size_t start = kNowhere;
    std::size_t end = kNowhere;
  };

  [[nodiscard]] Place in(std::string_view line) const {
    Place first;
    for (const std::string_view spelling : spellings) {
      const std::size_t at = spelling.empty() ? kNowhere : line.find(spelling);
      if (at < first.start && at > 0) first = {at, at + spelling.size()};
    }
    return first.start < line.find('\t') ? first : Place();
  }

  std::array<std::string_view, 4> spellings;
  bool opens_a_note = false;  ///< If so, the entry always comes first.
};

constexpr std::array kMarks = {Mark{{" - ", " – ", " — ", " -- "}}, Mark{{" = ", " -> ", " → "}},
                               Mark{{" [", " /"}, true}, Mark{{": ", "："}}, Mark{{" ("}, true}};

/// If a few entries lack a clue, the others must plainly be clues, which titles' second halves are
/// not.
bool runs_through(Lines lines, const Mark& mark) {
  const auto has_mark = [&](std::string_view line) { return mark.in(line).start != kNowhere; };
  if (is_throughout(lines, has_mark)) return true;
  const auto explained = std::ranges::count_if(lines, [&](std::string_view line) {
    const Views clue = has_mark(line) ? words_in(line.substr(mark.in(line).end)) : Views();
    return !clue.empty() && case_of(clue.back()) == Case::kLower;
  });
  return !mark.opens_a_note && explained > 2 && 4 * explained >= 3 * std::ssize(lines);
}

/// A word in capitals, and then something in small letters that starts before any `mark`.
bool are_definitions(Lines lines, const Mark& mark) {
  std::size_t defined = 0;
  std::size_t further_words = 0;
  const bool have_headwords = is_throughout(lines, [&](std::string_view line) {
    const std::string_view head = line.substr(0, mark.in(line).start);
    const Views words = words_in(head);
    if (words.empty() || case_of(words[0]) != Case::kUpper ||
        words[0].find_first_of(",;") != kNowhere)
      return false;
    const bool has_more = words.size() > 1 && !has_no_lower_case(head);
    defined += has_more ? 1 : 0;
    further_words += words_in(line).size() - 1;
    return has_more || words.size() == 1;
  });
  return have_headwords && 4 * defined >= 3 * lines.size() && 2 * further_words > 3 * defined;
}

/// Such as "ability n." or the sounds in "abbot AE1 B AH0 T".
bool has_annotation(std::string_view line) {
  const Views words = words_in(line);
  const auto is_a_stressed_sound = [](std::string_view word) {
    return word.size() == 3 && case_of(word) == Case::kUpper && word.find_first_of("012") == 2;
  };
  if (words.size() < 2 || words[0].ends_with(',')) return false;
  const bool is_abbreviated =
      words[1].size() <= 5 && words[1].ends_with('.') && case_of(words[1]) == Case::kLower;
  return is_abbreviated || std::ranges::any_of(std::span(words).subspan(1), is_a_stressed_sound);
}

/// As "go - went - gone" has.
std::optional<Clueless> as_series(Lines lines, const Mark& mark) {
  Clueless all;
  for (std::string_view line : lines) {
    const std::size_t before = all.entries.size();
    for (auto place = mark.in(line.substr(0, 64)); place.start != kNowhere;
         place = mark.in(line.substr(0, 64))) {
      all.entries.push_back(line.substr(0, place.start));
      line.remove_prefix(place.end);
    }
    all.entries.push_back(line);
    if (all.entries.size() < before + 3) return std::nullopt;
  }
  const auto is_short = [](std::string_view entry) {
    return has_letter(entry) && words_in(entry).size() <= 2;
  };
  return std::ranges::all_of(all.entries, is_short) ? std::optional(all) : std::nullopt;
}

/// A clue may also come first.
Clueless shorter_sides(Lines lines, const Mark& mark) {
  Views heads;
  Views tails;
  std::size_t in_heads = 0;
  std::size_t in_tails = 0;
  for (const std::string_view line : lines) {
    const auto [start, end] = mark.in(line);
    in_heads += words_in(heads.emplace_back(line.substr(0, start))).size();
    tails.push_back(start == kNowhere ? line : line.substr(end));
    in_tails += has_letter(tails.back()) ? words_in(tails.back()).size() : 3;
  }
  if (!mark.opens_a_note && in_heads >= 2 * in_tails + lines.size() / 2) std::swap(heads, tails);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (heads[at].data() == tails[at].data()) tails[at] = {};
    if (mark.opens_a_note && tails[at].find_last_of(")]/") + 1 == tails[at].size() &&
        !tails[at].empty())
      tails[at].remove_suffix(1);
  }
  return {std::move(heads), "clues", std::move(tails)};
}

}  // namespace

std::optional<Clueless> without_clues(Lines lines) {
  if (auto series = lines.empty() ? std::nullopt : as_series(lines, kMarks[0])) return series;
  if (lines.size() < 2) return std::nullopt;
  const bool is_annotated = is_throughout(lines, has_annotation);
  for (const Mark& mark : kMarks) {
    // In a table, a note in brackets is a part of its field.
    const bool is_in_a_field = mark.opens_a_note && lines[0].find(',') < mark.in(lines[0]).start;
    if (!is_annotated && !is_in_a_field && runs_through(lines, mark) &&
        !are_definitions(lines, mark))
      return shorter_sides(lines, mark);
  }
  if (!is_annotated && !are_definitions(lines, {})) return std::nullopt;
  Clueless headwords = {{}, "definitions"};
  for (const std::string_view line : lines) {
    const std::string_view word = text::trim(line).empty() ? line : words_in(line)[0];
    headwords.entries.push_back(word);
    headwords.clues.emplace_back(word.data() + word.size(), line.data() + line.size());
  }
  return headwords;
}

std::size_t clue_in(std::string_view line) {
  std::size_t first = line.find('\t');
  for (const Mark& mark : kMarks) first = std::min(first, mark.in(line).start);
  return first;
}

}  // namespace puzzlemill::importers
