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

bool is_both_ends(PaddedText value) {
  const std::size_t item = value.find_first_not_of(" \t\r\n", 1);
  return value[0] == '[' && value[item] == '[';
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
      if (value[0] == '[' && !is_both_ends(value)) {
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
      if (part != AnswerPart::kRow && part != AnswerPart::kColumn) return;
      append_name(name, out_);
      out_.format("{},", part == AnswerPart::kRow ? at.row : at.col);
    });
    close('}', out_);
  }

  /// The model's other members, such as a clue, stay only if it is the same word's.
  void write_like(PaddedText model, const KeyUpdate::Place& place, bool keeps_others) {
    const Square start = place.start;
    const Square end = place.end;
    if (model[0] == '[')
      return out_.format("[[{},{}],[{},{}]],", start.row, start.col, end.row, end.col);
    out_.append('{');
    RawWalker().for_each_member(model, [&](PaddedText name, PaddedText value) {
      const AnswerPart part = part_named(name);
      if (part == AnswerPart::kOther && !keeps_others) return;
      append_name(name, out_);
      RawWalker::is_null(value) ? out_.append(value) : write_part(part, value, place);
      out_.append(',');
    });
    close('}', out_);
    out_.append(',');
  }

  void write_part(AnswerPart part, PaddedText model, const KeyUpdate::Place& place) {
    using enum AnswerPart;
    const wordsearch::Direction direction = place.direction.value_or(wordsearch::kEast);
    switch (part) {
      case kOther: return out_.append(model);
      case kWord: return append_string(place.word, out_);
      case kStart: return write_square_like(model, place.start);
      case kEnd: return write_square_like(model, place.end);
      case kDirection:
        return model[0] == '"' ? append_string(wordsearch::kDirectionNames[direction], out_)
                               : write_square_like(model, Square().moved(direction));
      case kRow:
      case kStartRow: return out_.format("{}", place.start.row);
      case kColumn:
      case kStartColumn: return out_.format("{}", place.start.col);
      case kEndRow: return out_.format("{}", place.end.row);
      case kEndColumn: return out_.format("{}", place.end.col);
    }
  }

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
  // A list that a string held becomes a true one.
  std::vector<wordsearch::Answer> copies(answers.begin(), answers.end());
  Buffer list;
  append_slot(&copies, list);
  writer.write_list(list.view());
}

}  // namespace puzzlemill::json
