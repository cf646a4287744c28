#include "base/pen.hpp"
#include "json/write.hpp"
#include "wordsearch/json.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// No entry's frame, and no match, is longer.
constexpr std::size_t kLongestItem = 80;

constexpr auto kMatchEnds = [] {
  std::array<Piece<15>, 8> ends;
  for (const Direction direction : kDirections) {
    ((ends[direction] += R"(],"dir":")") += kDirectionNames[direction]) += R"("},)";
  }
  return ends;
}();

/// Holds copies of what each match needs, since a store of text could alias anything else.
class MatchWriter {
 public:
  MatchWriter(const Shape& shape, const Options& options)
      : shape_(shape), base_(options.base), wrap_(options.wrap) {}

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

void write_entries(const Options& options, const Solver& solved, Buffer& out) {
  const Matches& matches = solved.matches();
  const auto spellings = solved.spellings();
  const bool plain = solved.spellings_are_plain();
  const bool counts = options.count;
  const MatchWriter writer(solved.shape(), options);
  std::size_t room = kLongestItem * (matches.entries().size() + matches.listed() + 1);
  for (const Entry& entry : matches.entries()) {
    room += json::longest_escaped(spellings[entry.word].size());
    __builtin_prefetch(spellings[entry.word].data());  // A dictionary's are far apart.
  }
  Pen pen(out.room(room));
  pen.literal(R"(,"words":[)");
  for (const Entry entry : matches.entries()) {
    const auto found = matches.of(entry);
    pen.literal(R"({"word":")");
    if (plain) [[likely]] {
      pen.text(spellings[entry.word]);
    } else {
      pen = Pen(json::write_escaped(spellings[entry.word], pen.at()));
    }
    if (counts) {
      pen.literal(R"(","count":)");
      pen.number(entry.count);
      pen.literal("},");
    } else {
      pen.literal(R"(","matches":[)");
      for (const Match match : found) writer.write(match, pen);
      pen = Pen(pen.at() - (found.empty() ? 0 : 1));
      pen.literal("]},");
    }
  }
  pen.drop_comma();
  pen.literal(R"(],"missing":)");
  pen.number(matches.missing());
  pen.literal(R"(,"repeated":)");
  pen.number(matches.repeated());
  out.commit(pen.at());
}

}  // namespace

void write_result(const Request& request, const Solver& solved, Buffer& out) {
  write_entries(request.options, solved, out);
  if (request.options.leftover) json::append_field("leftover", solved.leftover(), out);
  if (request.has_answers) {
    out.append(R"(,"verdicts":)");
    json::append_array(solved.verdicts(), out,
                       [&](bool verdict) { out.append(verdict ? "true" : "false"); });
  }
}

}  // namespace puzzlemill::wordsearch
