#include "formats/json/rewrite_key.hpp"

#include "formats/json/raw_text.hpp"
#include "formats/json/read_answers.hpp"
#include "formats/json/write_fields.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::Square;
using wordsearch::repair::KeyUpdate;

/// Every item is written with a comma after it, and the last one's makes way for the bracket.
void close(char bracket, Buffer& out) {
  if (out.view().ends_with(',')) out.truncate(out.size() - 1);
  out.append(bracket);
}

void append_name(std::string_view name, Buffer& out) {
  append_string(name, out);
  out.append(':');
}

/// The first item of a list that has one.
PaddedText first_item(PaddedText list) {
  PaddedText first;
  RawWalker::for_each_item(list, [&](PaddedText item) { first = first.empty() ? item : first; });
  return first;
}

/// As opposed to a list of answers.
bool is_a_list_of_cells(PaddedText list) {
  const PaddedText first = first_item(list);
  if (first.starts_with('[')) return !first_item(first).starts_with('[');
  bool is_a_place = first.starts_with('{');
  if (!is_a_place) return false;
  RawWalker().for_each_member(first, [&](PaddedText name, PaddedText value) {
    const AnswerPart part = part_named(name);
    is_a_place = is_a_place && (RawWalker::is_null(value) || part == AnswerPart::kOther ||
                                part == AnswerPart::kRow || part == AnswerPart::kColumn);
  });
  return is_a_place;
}

class KeyWriter {
 public:
  KeyWriter(const KeyUpdate& update, Buffer& out)
      : corrections_(update.corrections), additions_(update.additions), out_(out) {}

  void write_list(PaddedText list) {
    static const Buffer kUsual(R"({"word":0,"start":[],"end":[]})");
    out_.append('[');
    RawWalker::for_each_item(list, [&](PaddedText answer) { write_next(answer); });
    for (const KeyUpdate::Place& place : additions_)
      write_like(first_.empty() ? kUsual.view() : first_, place, false);
    close(']', out_);
  }

  void write_keyed(PaddedText object) {
    static const Buffer kUsual(R"({"start":[],"end":[]})");
    out_.append('{');
    RawWalker().for_each_member(object, [&](PaddedText word, PaddedText value) {
      const std::size_t before = out_.size();
      append_name(word, out_);
      if (value[0] == '[' && !is_a_list_of_cells(value)) {
        out_.append('[');
        RawWalker::for_each_item(value, [&](PaddedText answer) { write_next(answer); });
        close(']', out_);
        out_.append(',');
      } else if (!RawWalker::is_null(value)) {
        write_next(value);
      }
      if (!out_.view().ends_with(',') || out_.view().ends_with(":[],")) out_.truncate(before);
    });
    for (const KeyUpdate::Place& place : additions_) {
      append_name(place.word, out_);
      write_like(first_.empty() ? kUsual.view() : first_, place, false);
    }
    close('}', out_);
  }

 private:
  void write_next(PaddedText answer) {
    if (first_.empty()) first_ = answer;
    const std::size_t number = next_++;
    if (corrections_.empty() || corrections_[0].answer != number) return out_.print(answer, ',');
    if (const auto& place = corrections_[0].place) write_like(answer, *place, true);
    corrections_ = corrections_.subspan(1);
  }

  void write_square_like(PaddedText model, Square at) {
    if (model[0] != '{') return out_.format("[{},{}]", at.row, at.col);
    out_.append('{');
    RawWalker().for_each_member(model, [&](PaddedText name, PaddedText /*value*/) {
      const AnswerPart part = part_named(name);
      const bool is_row = part == AnswerPart::kRow || part == AnswerPart::kStepRow;
      if (!is_row && part != AnswerPart::kColumn && part != AnswerPart::kStepColumn) return;
      append_name(name, out_);
      out_.format("{},", is_row ? at.row : at.col);
    });
    close('}', out_);
  }

  void write_cells_like(PaddedText model, const KeyUpdate::Place& place) {
    std::size_t count = 0;
    RawWalker::for_each_item(model, [&](PaddedText /*cell*/) { ++count; });
    const PaddedText cell = count > 0 ? first_item(model) : model;
    append_array(count == 2 ? std::vector{place.cells.front(), place.cells.back()} : place.cells,
                 out_, [&](Square at) { write_square_like(cell, at); });
  }

  /// The model's own name for it stays, if it is still true.
  void write_direction_like(PaddedText model, wordsearch::Direction direction) {
    Value value;
    const auto given = parser_.parse(model, value) ? std::nullopt : direction_in(value);
    if (given == direction) return out_.append(model);
    if (model[0] == '"') return append_string(wordsearch::kDirectionNames[direction], out_);
    given ? write_square_like(model, Square().moved(direction)) : out_.append("null");
  }

  /// The model's other members, such as a clue, stay only if it is the same word's.
  void write_like(PaddedText model, const KeyUpdate::Place& place, bool keeps_others) {
    if (model[0] == '[') {
      write_cells_like(model, place);
    } else {
      out_.append('{');
      RawWalker().for_each_member(model, [&](PaddedText name, PaddedText value) {
        const AnswerPart part = part_named(name);
        if (part == AnswerPart::kOther && !keeps_others) return;
        append_name(name, out_);
        RawWalker::is_null(value) ? out_.append(value) : write_part(part, value, place);
        out_.append(',');
      });
      close('}', out_);
    }
    out_.append(',');
  }

  void write_part(AnswerPart part, PaddedText model, const KeyUpdate::Place& place) {
    using enum AnswerPart;
    const Square start = place.cells.front();
    const Square end = place.cells.back();
    switch (part) {
      case kOther: return out_.append(model);
      case kWord: return append_string(std::string_view(place.word), out_);
      case kStart: return write_square_like(model, start);
      case kEnd: return write_square_like(model, end);
      case kDirection: return write_direction_like(model, place.direction);
      case kStepRow: return out_.format("{}", wordsearch::kDown[place.direction]);
      case kStepColumn: return out_.format("{}", wordsearch::kRight[place.direction]);
      case kCells: return model[0] == '[' ? write_cells_like(model, place) : out_.append("null");
      case kReversed: return out_.append("false");
      case kRow:
      case kStartRow: return out_.format("{}", start.row);
      case kColumn:
      case kStartColumn: return out_.format("{}", start.col);
      case kEndRow: return out_.format("{}", end.row);
      case kEndColumn: return out_.format("{}", end.col);
    }
  }

  Parser parser_;
  std::span<const KeyUpdate::Correction> corrections_;
  std::span<const KeyUpdate::Place> additions_;
  Buffer& out_;
  std::size_t next_ = 0;
  PaddedText first_;  ///< The model for additions.
};

}  // namespace

void rewrite_key(PaddedText key, std::span<const wordsearch::Answer> answers,
                 const KeyUpdate& update, Buffer& out) {
  KeyWriter writer(update, out);
  if (key[0] == '{') return writer.write_keyed(key);
  if (key[0] == '[') return writer.write_list(key);
  // A key that a string held becomes a list.
  wordsearch::Request copy;
  copy.answers.assign(answers.begin(), answers.end());
  Buffer list;
  append_slot(jobs::field::Answers{&copy}, list);
  writer.write_list(list.view());
}

}  // namespace puzzlemill::json
