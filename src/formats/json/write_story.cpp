#include "formats/json/write_story.hpp"

#include "formats/json/write.hpp"

namespace puzzlemill::json {
namespace {

constexpr auto kThreeDigits = [] {
  std::array<Piece<3>, 1000> all;
  for (std::size_t n = 0; n < all.size(); ++n) {
    const std::string_view digits = Pen::kSmallNumbers[n].view();
    (all[n] += std::string_view("00").substr(digits.size() - 1)) += digits;
  }
  return all;
}();

void write_string(PaddedText text, Pen& pen) {
  pen.byte('"');
  pen = Pen(write_escaped_in_blocks(text, pen.at()));
  pen.byte('"');
}

}  // namespace

void append_labels(std::span<const story::Label> labels, Buffer& out) {
  constexpr std::size_t kLabelRoom = 64;
  out.append('[');
  for (const story::Label& label : labels) {
    Pen pen(out.room(kLabelRoom + longest_escaped(label.rule.size())));
    pen.literal(R"({"rule":)");
    write_string(label.rule, pen);
    pen.literal(R"(,"start":)");
    pen.number(label.start);
    pen.literal(R"(,"end":)");
    pen.number(label.end);
    pen.literal("},");
    out.commit(pen.at());
  }
  if (!labels.empty()) out.truncate(out.size() - 1);
  out.append(']');
}

StoryWriter::StoryWriter(std::uint64_t seed, bool has_thing, bool has_labels)
    : has_thing_(has_thing),
      has_labels_(has_labels),
      before_id_(fmt::format(R"({{"id":"{}-)", seed)),
      before_index_(fmt::format(R"(","type":"story","seed":{},"index":)", seed)) {}

inline void StoryWriter::write_index(std::uint64_t index, Pen& pen) const {
  pen.piece(thousands_digits_);
  pen.piece((thousands_ > 0 ? kThreeDigits : Pen::kSmallNumbers)[index - 1000 * thousands_]);
}

void StoryWriter::write(const story::Story& story, std::string_view split, Buffer& out) {
  constexpr std::size_t kFixedRoom = 256;
  if (story.index / 1000 != thousands_) [[unlikely]] {
    thousands_ = story.index / 1000;
    thousands_digits_ = Piece<15>(thousands_ > 0 ? std::to_string(thousands_) : "");
  }
  Pen pen(out.room(kFixedRoom + longest_escaped(story.thing.size() + story.text.size())));
  pen.piece(before_id_);
  write_index(story.index, pen);
  pen.piece(before_index_);
  write_index(story.index, pen);
  if (has_thing_) {
    pen.literal(R"(,"thing":)");
    write_string(story.thing, pen);
  }
  pen.literal(R"(,"text":)");
  write_string(story.text, pen);
  if (has_labels_ || !split.empty()) {
    out.commit(pen.at());
    if (has_labels_) out.append(R"(,"labels":)"), append_labels(story.labels, out);
    if (!split.empty()) out.print(R"(,"split":")", split, '"');
    pen = Pen(out.room(kFixedRoom));
  }
  pen.literal(",\"error\":\"\"}\n");
  out.commit(pen.at());
}

}  // namespace puzzlemill::json
