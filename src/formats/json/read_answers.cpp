#include "formats/json/read_answers.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "formats/json/name_table.hpp"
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

/// The quick way to read what `generate` writes.
bool read_if_usual(Value value, Answer& answer) {
  if (!value.is_object()) return false;
  bool has_word = false;
  bool has_start = false;
  bool has_end = false;
  value.for_each_member([&](const Member& member) {
    if (member.name == "word") {
      has_word = member.value.is_string();
      if (has_word) answer.word = member.value.string();
    } else if (member.name == "start") {
      has_start = read_pair(member.value, answer.start);
    } else if (member.name == "end") {
      has_end = read_pair(member.value, answer.end);
    }
  });
  return has_word && has_start && has_end;
}

/// The members of an answer or a place, by what they say.
class Parts {
 public:
  explicit Parts(Value object) {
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
  if (!is_straight) answer.end = {-1, -1};
  return true;
}

/// `word` is the key that it stands under, if any.
[[gnu::noinline]] Problem read_any(Value value, std::optional<PaddedText> word, std::size_t number,
                                   Answer& answer) {
  const Parts parts(value);
  if (parts[kWord] && parts[kWord]->is_string()) word = parts[kWord]->string();
  if (!word) return bad_field("answer {} needs a word", number);
  answer.word = *word;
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

[[gnu::noinline]] Problem read_keyed(Value key, std::vector<Answer>& answers) {
  Problem problem;
  key.for_each_member([&](const Member& member) {
    const auto add = [&](Value place) {
      Answer& answer = answers.emplace_back();
      if (!problem) problem = read_any(place, member.name, answers.size(), answer);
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

AnswerPart part_named(std::string_view name) {
  static const NameTable<AnswerPart> kParts = [] {
    NameTable<AnswerPart> table;
    for (const auto& [part, names] : std::initializer_list<std::pair<AnswerPart, std::string_view>>{
             {kWord, "word"},
             {kStart, "start"},
             {kEnd, "end"},
             {kDirection, "direction dir orientation"},
             {kCells, "cells path positions coordinates coords"},
             {kReversed, "reversed reverse backwards isreversed"},
             {kStepRow, "dr dy"},
             {kStepColumn, "dc dx"},
             {kRow, "row r y"},
             {kColumn, "col column c x"},
             {kStartRow, "startrow starty"},
             {kStartColumn, "startcol startcolumn startx"},
             {kEndRow, "endrow endy"},
             {kEndColumn, "endcol endcolumn endx"}}) {
      for (const std::string_view known : split(names, ' ')) table.add(known, part);
    }
    return table;
  }();
  constexpr std::size_t kLongest = 16;
  std::array<char, kLongest + PaddedText::kSlack> plain{};
  if (name.size() > kLongest) return kOther;
  std::size_t size = 0;
  for (const char byte : name) {
    if (byte != '_')
      plain[size++] = static_cast<char>('A' <= byte && byte <= 'Z' ? byte | 0x20 : byte);
  }
  const AnswerPart* part = kParts.find(PaddedText::trust({plain.data(), size}));
  return part != nullptr ? *part : kOther;
}

[[gnu::flatten]] Problem read_answers(const Member& member, InnerParser& inner,
                                      std::vector<Answer>& answers) {
  answers.clear();
  Value key = member.value;
  if (Value object;
      key.is_string() && key.string().starts_with('{') && !inner.parse(key.string(), object))
    key = object;
  if (key.is_string()) {
    if (auto problem = inner.open_list(member.name, key)) return problem;
  }
  if (key.is_object()) return read_keyed(key, answers);
  if (!key.is_array()) return wrong_kind(member.name, "an array or an object", key);
  for (const Value item : key.array()) {
    Answer& answer = answers.emplace_back();
    if (read_if_usual(item, answer)) continue;
    if (auto problem = read_any(item, {}, answers.size(), answer)) return problem;
  }
  return {};
}

}  // namespace puzzlemill::json
