#include "formats/json/write_matches.hpp"

#include "base/pen.hpp"
#include "formats/json/write.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::Cell;
using wordsearch::Entry;
using wordsearch::Match;
using wordsearch::Options;
using wordsearch::Shape;
using wordsearch::Square;

/// No entry's frame, and no match, is longer.
constexpr std::size_t kLongestItem = 80;

constexpr auto kMatchEnds = [] {
  std::array<Piece<15>, 8> ends;
  for (const wordsearch::Direction direction : wordsearch::kDirections) {
    ((ends[direction] += R"(],"dir":")") += wordsearch::kDirectionNames[direction]) += R"("},)";
  }
  return ends;
}();

/// "row,column" for each cell of a board with a stride of 16, counted from 0 and from 1.
constexpr auto kSmallPlaces = [] {
  constexpr std::size_t kSide = Shape::kSmallSide;
  constexpr auto kNumbers = std::to_array<std::string_view>(
      {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"});
  std::array<std::array<Piece<7>, kSide * kSide>, 2> places;
  for (std::size_t base = 0; base < places.size(); ++base) {
    for (std::size_t cell = 0; cell < kSide * kSide; ++cell) {
      ((places[base][cell] += kNumbers[cell / kSide + base]) += ",") +=
          kNumbers[cell % kSide + base];
    }
  }
  return places;
}();

/// Writes the matches of a small grid from ready-made pieces.
class SmallMatchWriter {
 public:
  static constexpr Shape kShape = Shape::of(Shape::kSmallSide, Shape::kSmallSide - 1);

  static bool suits(const Shape& shape, const Options& options) {
    return shape.is_small() && shape.stride == kShape.stride && !options.wrap;
  }

  explicit SmallMatchWriter(const Options& options) : places_(kSmallPlaces[options.base].data()) {}

  void write(Match match, Pen& pen) const {
    const Piece<7>* start = places_ + match.start();
    pen.literal(R"({"start":[)");
    pen.piece(*start);
    pen.literal(R"(],"end":[)");
    pen.piece(start[kShape.step(match.direction()) * (match.length - Cell{1})]);
    pen.piece(kMatchEnds[match.direction()]);
  }

 private:
  const Piece<7>* places_;
};

/// Holds copies of what each match needs, since a store of text could alias anything else.
class MatchWriter {
 public:
  MatchWriter(const Shape& shape, const Options& options)
      : shape_(shape), base_(static_cast<std::uint32_t>(options.base)), wrap_(options.wrap) {}

  void write(Match match, Pen& pen) const {
    const Square start = shape_.square(match.start());
    const Square end = start.moved(match.direction(), static_cast<int>(match.length) - 1);
    pen.literal(R"({"start":[)");
    write(start, pen);
    pen.literal(R"(],"end":[)");
    write(wrap_ ? shape_.wrapped(end) : end, pen);
    pen.piece(kMatchEnds[match.direction()]);
  }

 private:
  void write(Square square, Pen& pen) const {
    pen.number(static_cast<std::uint32_t>(square.row) + base_);
    pen.byte(',');
    pen.number(static_cast<std::uint32_t>(square.col) + base_);
  }

  Shape shape_;
  std::uint32_t base_;
  bool wrap_;
};

template <class Writer>
void write_entries(const wordsearch::Solution& solution, bool are_listed, Writer writer,
                   Buffer& out) {
  const auto entries = solution.entries;
  const auto spellings = solution.spellings;
  const bool plain = solution.spellings_are_plain;
  const bool counts = solution.is_counted;
  const Match* const list = solution.matches.data();
  std::size_t room = kLongestItem * (entries.size() + solution.matches.size() + 1);
  // A job's own plain words are short enough to count as part of their frame.
  for (const Entry& entry : (plain && are_listed) ? std::span<const Entry>() : entries) {
    room += longest_escaped(spellings[entry.word].size());
    __builtin_prefetch(spellings[entry.word].data());  // A dictionary's are far apart.
  }
  Pen pen(out.room(room));
  pen.byte('[');
  for (const Entry entry : entries) {
    pen.literal(R"({"word":")");
    if (plain) [[likely]] {
      pen.text(spellings[entry.word]);
    } else {
      pen = Pen(write_escaped(spellings[entry.word], pen.at()));
    }
    if (counts) {
      pen.literal(R"(","count":)");
      pen.number(entry.count);
      pen.literal("},");
    } else if (entry.count == 0) {
      pen.literal(R"(","matches":[]},)");
    } else {
      pen.literal(R"(","matches":[)");
      const Match* match = list + entry.first_match;
      for (std::uint64_t left = entry.count; left > 0; --left) writer.write(*match++, pen);
      pen = Pen(pen.at() - 1);
      pen.literal("]},");
    }
  }
  pen.drop_comma();
  pen.byte(']');
  out.commit(pen.at());
}

}  // namespace

void append_entries(jobs::field::Entries entries, Buffer& out) {
  const auto& [solution, request] = entries;
  const Options& options = request->options;
  if (SmallMatchWriter::suits(solution->shape, options)) {
    write_entries(*solution, request->has_words, SmallMatchWriter(options), out);
  } else {
    write_entries(*solution, request->has_words, MatchWriter(solution->shape, options), out);
  }
}

}  // namespace puzzlemill::json
