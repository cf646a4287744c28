#include "formats/json/read_wordsearch.hpp"

#include <algorithm>
#include <array>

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

std::optional<Square> place_in(Value answer, std::string_view name) {
  const auto place = answer.member(name);
  if (!place || !place->is_array() || place->array().size() != 2) return std::nullopt;
  std::array<int, 2> parts{};
  std::size_t at = 0;
  for (const Value part : place->array()) {
    const auto number = part.whole_number();
    if (!number) return std::nullopt;
    // Beyond any grid is a wrong answer, not a bad job.
    parts[at++] = static_cast<int>(std::clamp<std::int64_t>(*number, -1, 2 * limits::kCells));
  }
  return Square{parts[0], parts[1]};
}

}  // namespace

Problem read_grid(const Member& member, wordsearch::StatedSize stated, GridText& grid) {
  if (member.value.is_string()) return grid.assign_lines(member.value.string(), stated);
  if (!member.value.is_array())
    return wrong_kind(member.name, "an array of rows or a string", member.value);
  const Array rows = member.value.array();
  if (!grid.assign_string_rows([&](auto& strings) { return rows.copy_if_strings(strings); })) {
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

Problem read_answers(const Member& member, std::vector<wordsearch::Answer>& answers) {
  if (!member.value.is_array()) return wrong_kind(member.name, "an array", member.value);
  answers.clear();
  for (const Value answer : member.value.array()) {
    const auto word = answer.member("word");
    const auto start = place_in(answer, "start");
    const auto end = place_in(answer, "end");
    if (!word || !word->is_string() || !start || !end) {
      return bad_field("answer {} needs a word, and a start and an end as [row, column]",
                       answers.size() + 1);
    }
    answers.push_back({word->string(), *start, *end});
  }
  return {};
}

}  // namespace puzzlemill::json
