#include "formats/json/read_answers.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "text/printable.hpp"
#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::Answer;
using wordsearch::Square;
using enum AnswerPart;

[[gnu::always_inline]] inline bool read_coordinate(Value value, int& coordinate) {
  const auto take = [&](std::optional<std::int64_t> number) {
    // Beyond any grid is a wrong answer, not a bad job.
    if (number)
      coordinate = static_cast<int>(std::clamp<std::int64_t>(*number, -2, 2 * limits::kCells));
    return number.has_value();
  };
  return take(value.integer()) || take(value.whole_number());
}

[[gnu::always_inline]] inline bool read_pair(Value value, Square& place) {
  if (!value.is_array() || value.array().size() != 2) return false;
  Array::Iterator part = value.array().begin();
  if (!read_coordinate(*part, place.row)) return false;
  ++part;
  return read_coordinate(*part, place.col);
}

/// The members of an answer or a place, by what they say.
class Parts {
 public:
  [[gnu::noinline]] explicit Parts(Value object) {
    if (!object.is_object()) return;
    object.for_each_member([&](const Member& member) {
      values_[static_cast<std::size_t>(part_named(member.name))] = member.value;
    });
  }

  const std::optional<Value>& operator[](AnswerPart part) const {
    return values_[static_cast<std::size_t>(part)];
  }

  bool read(AnswerPart row, AnswerPart column, Square& place) const {
    return (*this)[row] && (*this)[column] && read_coordinate(*(*this)[row], place.row) &&
           read_coordinate(*(*this)[column], place.col);
  }

 private:
  std::array<std::optional<Value>, static_cast<std::size_t>(kEndColumn) + 1> values_;
};

bool read_place(const std::optional<Value>& value, Square& place) {
  return value && (read_pair(*value, place) || Parts(*value).read(kRow, kColumn, place));
}

/// Two places are the ends, and more are a path.
void keep_cells(const std::optional<Value>& list, Answer& answer, std::vector<Square>& cells) {
  if (!list || !list->is_array() || list->array().size() <= 2) return;
  answer.first_cell = static_cast<std::uint32_t>(cells.size());
  answer.cell_count = static_cast<std::uint32_t>(list->array().size());
  for (const Value item : list->array()) {
    if (!read_place(item, cells.emplace_back())) cells.back() = Answer::kNoEnd;
  }
}

[[gnu::noinline]] void keep_cells_of(Value object, Answer& answer, std::vector<Square>& cells) {
  keep_cells(Parts(object)[kCells], answer, cells);
}

/// The quick way to read what `generate` writes.
[[gnu::flatten]] bool read_if_usual(Value value, Answer& answer, std::vector<Square>& cells) {
  if (!value.is_object()) return false;
  bool has_word = false;
  bool has_start = false;
  bool has_end = false;
  bool has_list = false;  // Perhaps of its cells.
  value.for_each_member([&](const Member& member) {
    if (member.name == "word") {
      has_word = member.value.is_string();
      if (has_word) answer.word = member.value.string();
    } else if (member.name == "start") {
      has_start = read_pair(member.value, answer.start);
    } else if (member.name == "end") {
      has_end = read_pair(member.value, answer.end);
    } else if (member.value.is_array()) {
      has_list = true;
    }
  });
  if (!has_word || !has_start || !has_end) return false;
  if (has_list) keep_cells_of(value, answer, cells);
  return true;
}

/// Both ends, or every cell. Cells that do not lie on one line make a wrong answer.
bool read_cells(Value value, Answer& answer) {
  if (!value.is_array() || value.array().size() == 0) return false;
  std::optional<Square> step;
  bool is_first = true;
  bool is_straight = true;
  for (const Value item : value.array()) {
    const Square before = answer.end;
    if (const Parts parts(item); parts[kDirection] || parts[kStepRow] || parts[kEnd] ||
                                 parts[kEndRow] || !read_place(item, answer.end))
      return false;
    const Square last_step = {answer.end.row - before.row, answer.end.col - before.col};
    if (std::exchange(is_first, false)) {
      answer.start = answer.end;
    } else if (std::abs(last_step.row) <= 1 && std::abs(last_step.col) <= 1) {
      // A longer step may be across an edge.
      is_straight = is_straight && std::exchange(step, last_step).value_or(last_step) == last_step;
    }
  }
  if (!is_straight) answer.end = Answer::kNoEnd;
  return true;
}

/// `word` is the key that it stands under, if any.
[[gnu::noinline]] Problem read_any(Value value, std::optional<PaddedText> word, std::size_t number,
                                   Answer& answer, std::vector<Square>& cells) {
  const Parts parts(value);
  if (parts[kWord] && parts[kWord]->is_string()) word = parts[kWord]->string();
  if (!word) return bad_field("answer {} needs a word", number);
  answer.word = *word;
  keep_cells(value.is_array() ? value : parts[kCells], answer, cells);
  if (read_cells(value, answer) ||
      (!parts[kStart] && parts[kCells] && read_cells(*parts[kCells], answer)))
    return {};
  if (!read_place(parts[kStart], answer.start) &&
      !parts.read(kStartRow, kStartColumn, answer.start) &&
      !parts.read(kRow, kColumn, answer.start)) {
    return bad_field(
        "answer {}, {}, needs a start as [row, column], or a start_row and a start_col", number,
        text::quoted(*word));
  }
  if (read_place(parts[kEnd], answer.end) || parts.read(kEndRow, kEndColumn, answer.end)) return {};
  // Tools differ on which end a reversed word starts at.
  const bool is_reversed = parts[kReversed] && parts[kReversed]->boolean().value_or(false);
  if ((!parts[kDirection] && !(parts[kStepRow] && parts[kStepColumn])) || is_reversed) {
    return bad_field("answer {}, {}, needs an end as [row, column], {}", number,
                     text::quoted(*word),
                     is_reversed ? "since it is marked as reversed" : "or a direction");
  }
  const Value direction = parts[kDirection].value_or(value);
  answer.direction = direction_in(direction);
  if (answer.direction) return {};
  return bad_field(
      "the direction of answer {} must be a name such as SE or down, or a step such as [1,1], not "
      "{}",
      number, direction.is_string() ? text::quoted(direction.string()) : direction.description());
}

[[gnu::noinline]] Problem read_keyed(Value key, std::vector<Answer>& answers,
                                     std::vector<Square>& cells) {
  Problem problem;
  key.for_each_member([&](const Member& member) {
    const auto add = [&](Value place) {
      Answer& answer = answers.emplace_back();
      if (!problem) problem = read_any(place, member.name, answers.size(), answer, cells);
    };
    if (Answer unused; !member.value.is_array() || read_cells(member.value, unused))
      return add(member.value);
    for (const Value place : member.value.array()) add(place);
  });
  return problem;
}

}  // namespace

std::optional<wordsearch::Direction> direction_in(Value value) {
  if (value.is_string()) {
    const auto named = wordsearch::direction_named(value.string());
    return named ? named : wordsearch::direction_described(value.string());
  }
  Square step;
  if (!Parts(value).read(kStepRow, kStepColumn, step) && !read_place(value, step))
    return std::nullopt;
  return wordsearch::direction_of_step(step.row, step.col);
}

Problem read_answers(const Member& member, InnerParser& inner, wordsearch::Request& request) {
  std::vector<Answer>& answers = request.answers;
  std::vector<Square>& cells = request.answer_cells;
  answers.clear();
  cells.clear();
  Value key = member.value;
  if (Value object;
      key.is_string() && key.string().starts_with('{') && !inner.parse(key.string(), object))
    key = object;
  if (key.is_string()) {
    if (auto problem = inner.open_list(member.name, key)) return problem;
  }
  if (key.is_object()) return read_keyed(key, answers, cells);
  if (!key.is_array()) return wrong_kind(member.name, "an array or an object", key);
  for (const Value item : key.array()) {
    Answer& answer = answers.emplace_back();
    if (read_if_usual(item, answer, cells)) continue;
    if (auto problem = read_any(item, {}, answers.size(), answer, cells)) return problem;
  }
  return {};
}

}  // namespace puzzlemill::json
