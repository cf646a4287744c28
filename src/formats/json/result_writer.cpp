#include "formats/json/result_writer.hpp"

#include "formats/json/write.hpp"
#include "formats/json/write_fields.hpp"
#include "formats/json/write_game.hpp"
#include "formats/json/write_grade.hpp"
#include "formats/json/write_matches.hpp"
#include "formats/json/write_story.hpp"
#include "jobs/kinds.hpp"
#include "jobs/kinds/hangman.hpp"

namespace puzzlemill::json {
namespace {

namespace field = jobs::field;

[[gnu::noinline]] void append_measures(const wordsearch::Measures& measures, Buffer& out) {
  constexpr std::size_t kRoom = 1024;
  Pen pen(out.room(kRoom));
  const auto write = Overloaded{[&](std::uint64_t number) { pen.number(number); },
                                [&](const std::array<std::uint64_t, 8>& numbers) {
                                  pen.byte('[');
                                  for (const std::uint64_t number : numbers)
                                    pen.number(number), pen.byte(',');
                                  pen.drop_comma();
                                  pen.byte(']');
                                },
                                [&](wordsearch::Fingerprint fingerprint) {
                                  const auto digits = fingerprint.hex();
                                  pen.byte('"');
                                  pen.literal({digits.data(), digits.size()});
                                  pen.byte('"');
                                }};
  pen.byte('{');
  for_each_measure(measures, [&](std::string_view name, const auto& value) {
    pen.byte('"');
    pen.literal(name);
    pen.literal("\":");
    write(value);
    pen.byte(',');
  });
  pen.drop_comma();
  pen.byte('}');
  out.commit(pen.at());
}

/// Writes each type of result field. One pen runs on through all the fields of a result, and the
/// buffer hears of it only when room runs out.
class ValueWriter {
 public:
  /// Enough for a field's name, and for any value whose size is fixed.
  static constexpr std::size_t kFieldRoom = 128 + kPlainGameBytes;

  explicit ValueWriter(Buffer& out) : out_(out) { pick_up(0); }

  /// Makes room for a field with so many bytes of text.
  Pen& pen(std::size_t text = 0) {
    if (static_cast<std::size_t>(end_ - pen_.at()) < kFieldRoom + longest_escaped(text))
        [[unlikely]] {
      put_down();
      pick_up(longest_escaped(text));
    }
    return pen_;
  }
  void put_down() { out_.commit(pen_.at()); }

  void operator()(const std::uint64_t* number) { pen_.number(*number); }

  void operator()(const PaddedText* text) {
    pen(text->size()).byte('"');
    escaped(*text);
    pen_.byte('"');
  }

  void operator()(field::Choice choice) {
    const std::string_view name = choice.names[*choice.index];
    pen(name.size()).byte('"');
    pen_.literal(name);
    pen_.byte('"');
  }

  void operator()(field::Art art) {
    const hangman::GameState& game = *art.game;
    pen(game.spaced_pattern.size() + game.spaced_wrong.size()).piece(kGallows[game.parts]);
    escaped(game.spaced_pattern);
    if (game.misses > 0) pen_.literal("\\n");
    escaped(game.spaced_wrong);
    pen_.byte('"');
  }

  void operator()(field::Entries entries) {
    through_buffer([entries](Buffer& out) { append_entries(entries, out); });
  }

  void operator()(const std::span<const std::string_view>* texts) {
    through_buffer([texts](Buffer& out) { append_strings(*texts, out); });
  }

  void operator()(field::Booleans list) {
    through_buffer([list](Buffer& out) {
      append_array(*list.values, out, [&](bool value) { out.append(value ? "true" : "false"); });
    });
  }

  void operator()(const wordsearch::Measures* measures) {
    through_buffer([measures](Buffer& out) { append_measures(*measures, out); });
  }

  void operator()(const std::span<const story::Label>* labels) {
    through_buffer([labels](Buffer& out) { append_labels(*labels, out); });
  }

  void operator()(const std::span<const wordsearch::GradedClaim>* claims) {
    through_buffer([claims](Buffer& out) { append_claims(*claims, out); });
  }

  void operator()(const Share* share) {
    through_buffer([share](Buffer& out) { append_share(*share, out); });
  }

  template <class Append>
  void through_buffer(Append append) {
    put_down();
    append(out_);
    pick_up(0);
  }

 private:
  void pick_up(std::size_t bytes) {
    pen_ = Pen(out_.room(kFieldRoom + bytes));
    end_ = out_.data() + out_.capacity();
  }
  void escaped(PaddedText text) { pen_ = Pen(write_escaped(text, pen_.at())); }

  Buffer& out_;
  Pen pen_{nullptr};
  const char* end_ = nullptr;
};

[[gnu::noinline]] void end_result(const jobs::Job& job, Buffer& out) {
  for (const jobs::KeptField& field : job.kept) append_kept(field, out);
  if (!job.problem) return out.append(",\"error\":\"\"}\n");
  append_field("error", job.error(), out);
  out.append("}\n");
}

}  // namespace

ResultWriter::ResultWriter() : hangman_(jobs::kind_named(jobs::HangmanHandler::kName)) {
  const auto add = [&](std::string_view name) {
    type_fields_.emplace_back(fmt::format(R"(,"type":"{}")", name));
  };
  for (const jobs::Kind& kind : jobs::kinds()) add(kind.name);
  add("");
}

[[gnu::flatten]] void ResultWriter::write(const jobs::Job& job, Buffer& out) const {
  begin_object(job.id, out);
  ValueWriter writer(out);
  writer.pen().piece(job.handler != nullptr ? type_fields_[job.kind] : type_fields_.back());
  if (job.has_result()) {
    std::span<const jobs::ResultField> fields = job.handler->result_fields;
    if (job.kind == hangman_) {
      const hangman::GameState& game = static_cast<jobs::HangmanHandler*>(job.handler)->result;
      if (game.is_plain) write_plain_game(game, writer.pen());
      fields = fields.subspan(game.is_plain ? kPlainGameFields : 0);
    }
    for (const jobs::ResultField& field : fields) {
      if (field.is_absent()) continue;
      Pen& pen = writer.pen();
      pen.literal(",\"");
      pen.piece(field.name);
      pen.literal("\":");
      std::visit(writer, field.value);
    }
  }
  if (!job.problem && job.kept.empty()) [[likely]] {
    writer.pen().literal(",\"error\":\"\"}\n");
    return writer.put_down();
  }
  writer.put_down();
  end_result(job, out);
}

void append_value(const jobs::ResultValue& value, Buffer& out) {
  ValueWriter writer(out);
  std::visit(writer, value);
  writer.put_down();
}

}  // namespace puzzlemill::json
