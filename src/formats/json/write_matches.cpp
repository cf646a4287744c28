#include "formats/json/write_matches.hpp"

#include "base/pen.hpp"
#include "formats/json/write.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::Cell;
using wordsearch::Direction;
using wordsearch::Entry;
using wordsearch::Match;
using wordsearch::Options;
using wordsearch::Shape;
using wordsearch::Solution;
using wordsearch::Spellings;
using wordsearch::Square;
using wordsearch::WordIndex;

/// No entry's frame, and no match, is longer.
constexpr std::size_t kLongestItem = 80;
constexpr std::size_t kLongestCell = 16;

// Each entry's end is written together with the start of another, which is taken back at the last.
constexpr std::string_view kEntryStart = R"({"word":")";
constexpr Piece<31> kFirstMatch(R"(","matches":[{"start":[)");
constexpr Piece<15> kBetweenPlaces(R"(],"end":[)");

/// What follows a match's last place: for each direction, and then some more text.
constexpr auto match_ends(std::string_view more) {
  std::array<Piece<31>, 8> ends;
  for (const Direction direction : wordsearch::kDirections)
    (((ends[direction] += R"(],"dir":")") += wordsearch::kDirectionNames[direction]) += R"("})") +=
        more;
  return ends;
}
constexpr auto kBeforeNextMatch = match_ends(R"(,{"start":[)");
constexpr auto kBeforeNextEntry = match_ends(R"(]},{"word":")");

constexpr int kNearSide = 64;

/// "row,column" for the first so many rows and columns.
constexpr auto kNearPlaces = [] {
  std::array<Piece<7>, kNearSide * kNearSide> places;
  for (std::size_t at = 0; at < places.size(); ++at) {
    ((places[at] += Pen::kSmallNumbers[at / kNearSide].view()) += ",") +=
        Pen::kSmallNumbers[at % kNearSide].view();
  }
  return places;
}();

/// Writes the places of a match from ready-made pieces.
template <bool Wraps>
class NearPlaces {
 public:
  NearPlaces(const Shape& shape, const Options& options)
      : places_(kNearPlaces.data() + options.base * (kNearSide + 1)),
        extent_(shape),
        row_gap_(kNearSide - shape.stride),
        per_stride_((1U << kFractionBits) / shape.stride + 1) {}

  void write_cell(std::uint32_t cell, Pen& pen) const {
    pen.piece(places_[cell + (cell * per_stride_ >> kFractionBits) * row_gap_]);
  }

  /// It reads everything before it writes, so that no load waits for a store.
  [[nodiscard]] auto writer_of(Match match) const {
    // A division by the stride, which is exact for so few cells.
    const std::size_t row = match.start() * per_stride_ >> kFractionBits;
    const auto start = static_cast<Cell>(match.start() + row * row_gap_);
    const auto steps = static_cast<int>(match.length) - 1;
    Cell end = start + kSteps[match.direction()] * steps;
    if constexpr (Wraps) {
      const Square first = {static_cast<int>(row), static_cast<int>(start & (kNearSide - 1))};
      end = kTable.cell(extent_.wrapped(first.moved(match.direction(), steps)));
    }
    return [first = load<std::uint64_t>(places_ + start),
            last = load<std::uint64_t>(places_ + end)](Pen& pen) {
      pen.packed_piece(first);
      pen.piece(kBetweenPlaces);
      pen.packed_piece(last);
    };
  }

 private:
  static constexpr int kFractionBits = 19;
  static constexpr Shape kTable = {{kNearSide, kNearSide}, kNearSide};
  static constexpr wordsearch::Steps kSteps = kTable.steps();

  const Piece<7>* places_;
  wordsearch::Extent extent_;
  std::size_t row_gap_;
  std::size_t per_stride_;
};

/// The same for any grid. It holds copies, since a store of text could alias anything else.
class FarPlaces {
 public:
  FarPlaces(const Shape& shape, const Options& options)
      : shape_(shape), base_(static_cast<std::uint32_t>(options.base)), wrap_(options.wrap) {}

  void write_cell(std::uint32_t cell, Pen& pen) const { write(shape_.square(cell), pen); }

  [[nodiscard]] auto writer_of(Match match) const {
    const Square start = shape_.square(match.start());
    const Square end = start.moved(match.direction(), static_cast<int>(match.length) - 1);
    return [this, start, end](Pen& pen) {
      write(start, pen);
      pen.piece(kBetweenPlaces);
      write(wrap_ ? shape_.wrapped(end) : end, pen);
    };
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

// Three ways to write a word's spelling.

struct PlainSpellings {
  void write(WordIndex word, Pen& pen) const { pen.short_text(texts[word]); }

  const PaddedText* texts;
};

struct EscapedSpellings {
  void write(WordIndex word, Pen& pen) const { pen = Pen(write_escaped(texts[word], pen.at())); }

  const PaddedText* texts;
};

struct SlottedSpellings {
  void write(WordIndex word, Pen& pen) const {
    slots[word].size != 0 ? pen.piece(slots[word]) : others.write(word, pen);
  }

  const Spellings::Slot* slots;
  EscapedSpellings others;
};

template <class Words, class Places>
[[gnu::noinline]] Pen write_bent(const Solution& solution, const Words words, const Places places,
                                 Pen pen) {
  static constexpr auto kBeforeCells = [] {
    std::array<Piece<31>, 8> pieces;
    for (const Direction direction : wordsearch::kDirections)
      ((pieces[direction] += R"(],"dir":")") += wordsearch::kDirectionNames[direction]) +=
          R"(","cells":[[)";
    return pieces;
  }();
  for (const Entry& entry : solution.entries) {
    words.write(entry.word, pen);
    pen.literal(R"(","matches":[)");
    for (const Match& match : solution.matches_of(entry)) {
      const wordsearch::Path path = solution.path_of(match);
      pen.literal(R"({"start":[)");
      places.write_cell(path.front(), pen);
      pen.piece(kBetweenPlaces);
      places.write_cell(path.back(), pen);
      pen.piece(kBeforeCells[match.direction()]);
      for (const std::uint32_t cell : path) {
        places.write_cell(cell, pen);
        pen.literal("],[");
      }
      pen = Pen(pen.at() - 2);
      pen.literal("]},");
    }
    pen.drop_comma();
    pen.literal(R"(]},{"word":")");
  }
  return pen;
}

/// Out of line, so that the loop over the usual entries keeps its registers.
template <class Places>
[[gnu::noinline]] Pen write_matches(std::span<const Match> matches, const Places& places, Pen pen) {
  if (matches.empty()) {
    pen.literal(R"(","matches":[]},{"word":")");
    return pen;
  }
  pen.piece(kFirstMatch);
  for (const Match& match : matches) {
    places.writer_of(match)(pen);
    pen.piece((&match == &matches.back() ? kBeforeNextEntry : kBeforeNextMatch)[match.direction()]);
  }
  return pen;
}

template <class Words, class Places>
[[gnu::noinline, gnu::flatten]] Pen write_listed(const Solution& solution, const Words words,
                                                 const Places& given, Pen pen) {
  const Places places = given;
  const auto write_only = [&](const Match match) {
    const auto write_places = places.writer_of(match);
    words.write(match.word(), pen);
    pen.piece(kFirstMatch);
    write_places(pen);
    pen.piece(kBeforeNextEntry[match.direction()]);
  };
  if (solution.missing + solution.repeated == 0) {
    for (const Match& match : solution.matches) write_only(match);
    return pen;
  }
  for (const Entry& entry : solution.entries) {
    if (entry.count == 1) [[likely]] {
      write_only(solution.matches[entry.first_match]);
    } else {
      words.write(entry.word, pen);
      pen = write_matches(solution.matches_of(entry), given, pen);
    }
  }
  return pen;
}

template <class Words>
Pen write_entries(const Solution& solution, const Words words, const Options& options, Pen pen) {
  const Shape& shape = solution.shape;
  if (solution.is_counted) {
    for (const Entry& entry : solution.entries) {
      words.write(entry.word, pen);
      pen.literal(R"(","count":)");
      pen.number(entry.count);
      pen.literal(R"(},{"word":")");
    }
    return pen;
  }
  const bool is_far = shape.rows >= kNearSide || shape.cols >= kNearSide;
  if (solution.is_bent) [[unlikely]] {
    return is_far ? write_bent(solution, words, FarPlaces(shape, options), pen)
                  : write_bent(solution, words, NearPlaces<false>(shape, options), pen);
  }
  if (is_far) return write_listed(solution, words, FarPlaces(shape, options), pen);
  return options.wrap ? write_listed(solution, words, NearPlaces<true>(shape, options), pen)
                      : write_listed(solution, words, NearPlaces<false>(shape, options), pen);
}

}  // namespace

void append_entries(jobs::field::Entries entries, Buffer& out) {
  const Solution& solution = *entries.solution;
  const Options& options = entries.request->options;
  const auto& [texts, are_plain, slots] = solution.spellings;
  // Plain words, and those in slots, are short enough to count as part of their frame.
  std::size_t room = kLongestItem * (solution.entries.size() + solution.matches.size() + 1);
  if (solution.is_bent) room += kLongestCell * solution.path_cells.size();
  if (!are_plain) {
    // With no other work between them, a dictionary's cache misses overlap.
    for (const Entry& entry : solution.entries) {
      if (slots.empty() || slots[entry.word].size == 0)
        room += longest_escaped(texts[entry.word].size());
    }
  }
  Pen pen(out.room(room));
  pen.byte('[');
  pen.literal(kEntryStart);
  const EscapedSpellings escaped = {texts.data()};
  pen = are_plain ? write_entries(solution, PlainSpellings{texts.data()}, options, pen)
        : slots.empty()
            ? write_entries(solution, escaped, options, pen)
            : write_entries(solution, SlottedSpellings{slots.data(), escaped}, options, pen);
  pen = Pen(pen.at() - kEntryStart.size());
  pen.drop_comma();
  pen.byte(']');
  out.commit(pen.at());
}

}  // namespace puzzlemill::json
