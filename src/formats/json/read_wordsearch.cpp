#include "formats/json/read_wordsearch.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "text/characters.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::GridText;

Problem read_cell_row(Array cells, GridText& grid) {
  Problem problem;
  const std::size_t row = grid.row_count() + 1;
  grid.add_cell_row([&](std::vector<PaddedText>& items) {
    const std::size_t before = items.size();
    for (const Value cell : cells) {
      if (!cell.is_string() && !cell.is_null()) {
        problem = wrong_kind(fmt::format("cell {} of row {}", items.size() - before + 1, row),
                             "a string", cell);
        return;
      }
      items.push_back(cell.is_null() ? PaddedText() : cell.string());
    }
  });
  return problem;
}

/// The quick way to read rows that are all arrays of strings. If it returns false, the grid means
/// nothing.
bool read_if_cell_rows(Array rows, GridText& grid) {
  return grid.assign_cell_rows([&](std::vector<PaddedText>& items, auto end_row) {
    std::size_t count = 0;
    for (const Value row : rows) {
      if (!row.is_array()) return false;
      const std::size_t size = row.array().size();
      if (!row.array().copy_strings({at_least(items, count + size) + count, size})) return false;
      end_row(count += size);
    }
    items.resize(count);
    return true;
  });
}

Problem read_mixed_rows(Array rows, GridText& grid) {
  grid.clear();
  for (const Value row : rows) {
    if (row.is_string()) {
      grid.add_string_row(row.string());
    } else if (!row.is_array()) {
      return wrong_kind(fmt::format("row {}", grid.row_count() + 1), "a string or an array", row);
    } else if (auto problem = read_cell_row(row.array(), grid)) {
      return problem;
    }
  }
  return {};
}

std::size_t count_items(Value value) {
  if (value.is_array()) return value.array().size();
  return value.is_string() ? text::count_graphemes(value.string()) : 0;
}

/// At line breaks and commas or, if it has neither, at spaces.
void split_words(PaddedText text, std::vector<PaddedText>& words) {
  const auto has_any = [&](std::string_view marks) {
    return text::trim(text).find_first_of(marks) != PaddedText::npos;
  };
  const std::string_view marks = has_any(",;|\t\r\n") ? ",;|\t\r\n" : " ";
  for (std::size_t start = 0; start < text.size() && words.size() <= limits::kWords;) {
    const std::size_t end = std::min(text.size(), text.find_first_of(marks, start));
    std::string_view word = text::trim(text.substr(start, end - start));
    const std::string number = std::to_string(words.size() + 1);
    if (word.starts_with(number + ". ") || word.starts_with(number + ") "))
      word.remove_prefix(number.size() + 2);
    if (end == text.size() && !words.empty() && word.starts_with("and ")) word.remove_prefix(4);
    if (!word.empty()) words.push_back(PaddedText::trust(word));
    start = end + 1;
  }
}

std::optional<Value> word_in(Value item) {
  for (const std::string_view name : {"word", "Word", "WORD"}) {
    if (const auto word = item.member(name)) return word;
  }
  return std::nullopt;
}

Problem add_word(Value item, std::vector<PaddedText>& words) {
  const Value word = word_in(item).value_or(item);
  if (!word.is_string()) {
    return wrong_kind(fmt::format("word {}", words.size() + 1),
                      "a string or an object with a \"word\"", word);
  }
  words.push_back(word.string());
  return {};
}

/// As opposed to a word's place, which has numbers, or its letters.
bool is_a_group_of_words(Value value) {
  if (!value.is_array() || value.array().size() == 0) return false;
  for (const Value item : value.array()) {
    const Value word = word_in(item).value_or(item);
    if (!word.is_string() || word.string().find_first_of(kDigits) != PaddedText::npos ||
        text::count_graphemes(word.string()) < 2)
      return false;
  }
  return true;
}

/// The keys are the words, unless they only number them.
Problem read_keyed_words(const Member& list, std::vector<PaddedText>& words) {
  std::vector<Member> members;
  list.value.for_each_key([&](const Member& member) { members.push_back(member); });
  if (members.empty()) return {};
  if (std::ranges::all_of(members, is_a_group_of_words, &Member::value)) {
    return bad_field(
        "the keys of {} could be words or the names of groups; take one group with "
        "--field words=PATH",
        list.name);
  }
  const auto is_numbered = [](const Member& member) { return parse_whole_number(member.name); };
  const bool are_numbered = is_numbered(members[0]).value_or(2) < 2 &&
                            std::ranges::all_of(members, [&](const Member& member) {
                              return is_numbered(member).has_value();
                            });
  for (const Member& member : members) {
    if (!are_numbered && !word_in(member.value)) {
      words.push_back(member.name);
    } else if (auto problem = add_word(member.value, words)) {
      return problem;
    }
  }
  return {};
}

[[gnu::noinline]] Problem read_other_words(Member member, InnerParser& inner,
                                           std::vector<PaddedText>& words) {
  words.clear();
  if (member.value.is_string()) {
    if (auto problem = inner.open_list(member.name, member.value)) return problem;
  }
  // A data frame may save a list of records as a record of lists.
  const auto column = word_in(member.value);
  if (column && is_a_group_of_words(*column)) member.value = *column;
  if (member.value.is_object()) return read_keyed_words(member, words);
  if (member.value.is_string()) return split_words(member.value.string(), words), Problem();
  if (!member.value.is_array())
    return wrong_kind(member.name, "an array, a string or an object", member.value);
  for (const Value item : member.value.array()) {
    if (auto problem = add_word(item, words)) return problem;
  }
  return {};
}

}  // namespace

Problem read_grid(const Member& member, wordsearch::StatedSize stated, InnerParser& inner,
                  GridText& grid) {
  Value value = member.value;
  if (value.is_string()) {
    if (auto problem = inner.open_list(member.name, value)) return problem;
  }
  if (stated.side > 1 && stated.cols == 0 && count_items(value) == stated.side * stated.side)
    stated.cols = stated.side;
  if (value.is_string()) return grid.assign_lines(value.string(), stated);
  if (!value.is_array()) return wrong_kind(member.name, "an array of rows or a string", value);
  const Array rows = value.array();
  const bool is_read =
      rows.size() > 0 && (*rows.begin()).is_array()
          ? read_if_cell_rows(rows, grid)
          : grid.assign_string_rows([&](auto& strings) { return rows.copy_if_strings(strings); });
  if (!is_read) {
    if (auto problem = read_mixed_rows(rows, grid)) return problem;
  }
  return grid.regroup_if_flat(stated);
}

Problem read_words(const Member& member, InnerParser& inner, std::vector<PaddedText>& words) {
  if (member.value.is_array()) [[likely]] {
    if (member.value.array().size() > limits::kWords)
      return too_large("more than {} words", limits::kWords);
    if (member.value.array().copy_if_strings(words)) return {};
  }
  return read_other_words(member, inner, words);
}

Problem read_directions(const Member& member, wordsearch::DirectionSet& directions) {
  if (!member.value.is_array()) return wrong_kind(member.name, "an array", member.value);
  directions = 0;
  for (const Value name : member.value.array()) {
    const auto direction =
        name.is_string() ? wordsearch::direction_named(name.string()) : std::nullopt;
    if (!direction)
      return wrong_kind("a direction", "one of " + join(wordsearch::kDirectionNames, ", "), name);
    directions |= only(*direction);
  }
  return directions == 0 ? bad_field("{} is empty", member.name) : Problem();
}

}  // namespace puzzlemill::json
