#include "formats/json/read_wordsearch.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
#include "base/limits.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::GridText;
using wordsearch::Square;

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

[[gnu::always_inline]] inline bool read_coordinate(Value value, int& coordinate) {
  const auto take = [&](std::optional<std::int64_t> number) {
    // Beyond any grid is a wrong answer, not a bad job.
    if (number)
      coordinate = static_cast<int>(std::clamp<std::int64_t>(*number, -1, 2 * limits::kCells));
    return number.has_value();
  };
  return take(value.integer()) || take(value.whole_number());
}

[[gnu::always_inline]] inline bool read_place(Value value, Square& place) {
  if (!value.is_array() || value.array().size() != 2) return false;
  Array::Iterator part = value.array().begin();
  if (!read_coordinate(*part, place.row)) return false;
  ++part;
  return read_coordinate(*part, place.col);
}

bool read_answer(Value value, wordsearch::Answer& answer) {
  if (!value.is_object()) return false;
  bool has_word = false;
  bool has_start = false;
  bool has_end = false;
  bool is_sound = true;
  value.for_each_member([&](const Member& member) {
    if (member.name == "word" && !std::exchange(has_word, true)) {
      is_sound = is_sound && member.value.is_string();
      if (is_sound) answer.word = member.value.string();
    } else if (member.name == "start" && !std::exchange(has_start, true)) {
      is_sound = is_sound && read_place(member.value, answer.start);
    } else if (member.name == "end" && !std::exchange(has_end, true)) {
      is_sound = is_sound && read_place(member.value, answer.end);
    }
  });
  return is_sound && has_word && has_start && has_end;
}

}  // namespace

Problem read_grid(const Member& member, wordsearch::StatedSize stated, GridText& grid) {
  if (member.value.is_string()) return grid.assign_lines(member.value.string(), stated);
  if (!member.value.is_array())
    return wrong_kind(member.name, "an array of rows or a string", member.value);
  const Array rows = member.value.array();
  const bool is_read =
      rows.size() > 0 && (*rows.begin()).is_array()
          ? read_if_cell_rows(rows, grid)
          : grid.assign_string_rows([&](auto& strings) { return rows.copy_if_strings(strings); });
  if (!is_read) {
    if (auto problem = read_mixed_rows(rows, grid)) return problem;
  }
  return grid.regroup_if_flat(stated);
}

Problem read_words(const Member& member, std::vector<PaddedText>& words) {
  if (!member.value.is_array()) return wrong_kind(member.name, "an array", member.value);
  if (member.value.array().size() > limits::kWords)
    return too_large("more than {} words", limits::kWords);
  if (member.value.array().copy_if_strings(words)) return {};
  words.clear();
  for (const Value item : member.value.array()) {
    const Value word = item.member("word").value_or(item);
    if (!word.is_string()) {
      return wrong_kind(fmt::format("word {}", words.size() + 1),
                        "a string or an object with a \"word\"", word);
    }
    words.push_back(word.string());
  }
  return {};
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

[[gnu::flatten]] Problem read_answers(const Member& member,
                                      std::vector<wordsearch::Answer>& answers) {
  if (!member.value.is_array()) return wrong_kind(member.name, "an array", member.value);
  answers.clear();
  for (const Value answer : member.value.array()) {
    if (!read_answer(answer, answers.emplace_back())) {
      return bad_field("answer {} needs a word, and a start and an end as [row, column]",
                       answers.size());
    }
  }
  return {};
}

}  // namespace puzzlemill::json
