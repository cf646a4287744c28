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

Problem read_direction(Value value, std::size_t number, Answer& answer) {
  if (value.is_string()) {
    answer.direction = wordsearch::direction_named(value.string());
    if (!answer.direction) answer.direction = wordsearch::direction_described(value.string());
  } else if (Square step; read_place(value, step)) {
    answer.direction = wordsearch::direction_of_step(step.row, step.col);
  }
  if (answer.direction) return {};
  return bad_field(
      "the direction of answer {} must be a name such as SE or down, or a step such as [1,1], not "
      "{}",
      number, value.is_string() ? text::quoted(value.string()) : value.description());
}

bool read_both_ends(Value value, Answer& answer) {
  if (!value.is_array() || value.array().size() != 2) return false;
  Array::Iterator end = value.array().begin();
  ++end;
  return read_pair(*value.array().begin(), answer.start) && read_pair(*end, answer.end);
}

/// `word` is the key that it stands under, if any.
[[gnu::noinline]] Problem read_any(Value value, std::optional<PaddedText> word, std::size_t number,
                                   Answer& answer) {
  const Parts parts(value);
  if (parts[kWord] && parts[kWord]->is_string()) word = parts[kWord]->string();
  if (!word) return bad_field("answer {} needs a word", number);
  answer.word = *word;
  if (read_both_ends(value, answer)) return {};
  if (!read_place(parts[kStart], answer.start) &&
      !parts.read(kStartRow, kStartColumn, answer.start) &&
      !parts.read(kRow, kColumn, answer.start)) {
    return bad_field(
        "answer {}, {}, needs a start as [row, column], or a start_row and a start_col", number,
        text::quoted(*word));
  }
  if (read_place(parts[kEnd], answer.end) || parts.read(kEndRow, kEndColumn, answer.end)) return {};
  if (parts[kDirection]) return read_direction(*parts[kDirection], number, answer);
  return bad_field("answer {}, {}, needs an end as [row, column], or a direction", number,
                   text::quoted(*word));
}

[[gnu::noinline]] Problem read_keyed(Value key, std::vector<Answer>& answers) {
  Problem problem;
  key.for_each_member([&](const Member& member) {
    const auto add = [&](Value place) {
      Answer& answer = answers.emplace_back();
      if (!problem) problem = read_any(place, member.name, answers.size(), answer);
    };
    if (Answer unused; !member.value.is_array() || read_both_ends(member.value, unused))
      return add(member.value);
    for (const Value place : member.value.array()) add(place);
  });
  return problem;
}

}  // namespace

AnswerPart part_named(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, AnswerPart>, 15> kParts = {{
      {"word", kWord},
      {"start", kStart},
      {"end", kEnd},
      {"direction", kDirection},
      {"dir", kDirection},
      {"orientation", kDirection},
      {"row", kRow},
      {"col", kColumn},
      {"column", kColumn},
      {"startrow", kStartRow},
      {"startcol", kStartColumn},
      {"startcolumn", kStartColumn},
      {"endrow", kEndRow},
      {"endcol", kEndColumn},
      {"endcolumn", kEndColumn},
  }};
  std::array<char, 16> plain{};
  if (name.size() > plain.size()) return kOther;
  std::size_t size = 0;
  for (const char byte : name) {
    if (byte != '_')
      plain[size++] = static_cast<char>('A' <= byte && byte <= 'Z' ? byte | 0x20 : byte);
  }
  for (const auto& [known, part] : kParts) {
    if (known == std::string_view(plain.data(), size)) return part;
  }
  return kOther;
}

[[gnu::flatten]] Problem read_answers(const Member& member, InnerParser& inner,
                                      std::vector<Answer>& answers) {
  answers.clear();
  Value key = member.value;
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
