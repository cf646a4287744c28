#include "formats/json/write_fields.hpp"

#include "formats/json/grammar_reader.hpp"
#include "formats/json/syntax.hpp"
#include "wordsearch/model/grid.hpp"

namespace puzzlemill::json {
namespace {

namespace field = jobs::field;

struct SlotWriter {
  void operator()(const bool* flag) const { out.append(*flag ? "true" : "false"); }
  void operator()(field::Number number) const { out.append(*number.value); }
  void operator()(field::Choice choice) const { append_string(choice.names[*choice.index], out); }
  void operator()(const PaddedText* text) const { append_string(*text, out); }
  void operator()(const std::vector<PaddedText>* texts) const { append_strings(*texts, out); }
  void operator()(field::Response response) const { (*this)(response.text); }
  void operator()(field::Language language) const { (*this)(language.tag); }
  void operator()(field::Words words) const { (*this)(words.words); }
  void operator()(field::Names names) const { (*this)(names.text); }
  void operator()(field::Grammar grammar) const {
    *grammar.source != nullptr ? append_grammar(**grammar.source, out) : out.append("null");
  }
  /// The grid is written in rows, which need no size.
  void operator()(field::GridSide /*side*/) const { out.append("null"); }

  /// It is written as the list.
  void operator()(field::OnlyWord /*word*/) const { out.append("null"); }

  void operator()(field::Guesses guesses) const {
    const hangman::GuessList& list = *guesses.list;
    list.has_words ? append_strings(list.entries(), out) : append_string(list.letters, out);
  }

  void operator()(field::Directions directions) const {
    std::vector<std::string_view> names;
    for (const wordsearch::Direction direction : wordsearch::kDirections) {
      if (has(*directions.set, direction)) names.push_back(wordsearch::kDirectionNames[direction]);
    }
    append_strings(names, out);
  }

  void operator()(field::Grid given) const {
    wordsearch::Grid grid;
    if (grid.read(*given.text)) return out.append("null");
    append_grid(
        grid.shape(), [&](wordsearch::Square at) { return grid.at(at); }, out);
  }

  void operator()(field::Answers key) const {
    const auto append_place = [&](wordsearch::Square at) { out.format("[{},{}]", at.row, at.col); };
    append_array(key.request->answers, out, [&](const wordsearch::Answer& answer) {
      out.append(R"({"word":)");
      append_string(answer.word, out);
      out.append(R"(,"start":)");
      append_place(answer.start);
      if (answer.direction) {
        append_field("direction", wordsearch::kDirectionNames[*answer.direction], out);
      } else {
        out.append(R"(,"end":)");
        append_place(answer.end);
      }
      if (key.request->options.bent && answer.cell_count > 0) {
        out.append(R"(,"cells":)");
        append_array(key.request->cells_of(answer), out, append_place);
      }
      out.append('}');
    });
  }

  Buffer& out;
};

}  // namespace

void append_kept(const jobs::KeptField& field, Buffer& out) {
  const PaddedText value = field.value;
  Pen pen(out.room(longest_escaped(field.name.size()) + value.size() + 8));
  pen.literal(",\"");
  pen = Pen(write_escaped(field.name, pen.at()));
  pen.literal("\":");
  // Most values are short and have no blanks between their parts.
  const bool is_minimal = (!value.starts_with('{') && !value.starts_with('[')) ||
                          count_before(where(load<Bytes16>(value.data()) <= ' ')) >= value.size();
  if (value.empty()) pen.literal("null");
  if (is_minimal) pen.text(value);
  out.commit(pen.at());
  if (!is_minimal) append_minified(value, out);
}

void append_value(Value value, Buffer& out) {
  // Each item is followed by a comma, of which the last gives way to the bracket.
  const auto close = [&](char bracket) {
    out.truncate(out.size() - (out.view().ends_with(',') ? 1 : 0));
    out.append(bracket);
  };
  if (value.is_string()) return append_string(value.string(), out);
  if (const auto natural = value.natural()) {
    Pen pen(out.room(Pen::kLongestNumber));
    pen.number(*natural);
    return out.commit(pen.at());
  }
  if (value.is_array()) {
    out.append('[');
    for (const Value item : value.array()) {
      append_value(item, out);
      out.append(',');
    }
    return close(']');
  }
  if (const auto fraction = value.fraction()) {
    const std::string digits = fmt::format("{}", *fraction);
    return out.print(digits, digits.find_first_of(".e") == std::string::npos ? ".0" : "");
  }
  if (value.is_wide_number()) return out.append(value.text());
  if (value.is_foreign()) return append_string(value.text(), out);
  if (!value.is_object()) return out.append(value.description());
  out.append('{');
  value.for_each_key([&](const Member& member) {
    append_string(member.name, out);
    out.append(':');
    append_value(member.value, out);
    out.append(',');
  });
  close('}');
}

void append_slot(const jobs::Slot& slot, Buffer& out) { std::visit(SlotWriter{out}, slot); }

void append_row(const wordsearch::CellRow& row, Buffer& out) {
  if (const std::string joined = row.joined(); !joined.empty()) return append_string(joined, out);
  out.append('[');
  for (std::size_t col = 0; col < row.size(); ++col) {
    if (col > 0) out.append(',');
    append_string(row[col], out);
  }
  out.append(']');
}

std::string text_of(Value value) {
  if (value.is_string()) return std::string(value.string());
  if (const auto whole = value.whole_number()) return std::to_string(*whole);
  Buffer text;
  append_value(value, text);
  return std::string(text.view());
}

}  // namespace puzzlemill::json
