#include "formats/json/write_grade.hpp"

#include "base/pen.hpp"
#include "formats/json/write.hpp"

namespace puzzlemill::json {
namespace {

[[gnu::always_inline]] inline void write_place(wordsearch::Square at, Pen& pen) {
  const auto write = [&](int number) {
    if (number < 0) [[unlikely]] {
      pen.byte('-');
    }
    pen.number(static_cast<std::uint64_t>(std::abs(number)));
  };
  write(at.row);
  pen.byte(',');
  write(at.col);
}

constexpr auto kClaimEnds = [] {
  std::array<Piece<31>, wordsearch::kVerdictNames.size()> ends;
  for (std::size_t verdict = 0; verdict < ends.size(); ++verdict)
    ((ends[verdict] += R"(],"verdict":")") += wordsearch::kVerdictNames[verdict]) += R"("},)";
  return ends;
}();

}  // namespace

[[gnu::flatten]] void append_claims(std::span<const wordsearch::GradedClaim> claims, Buffer& out) {
  constexpr std::size_t kLongestFrame = 128;
  out.append('[');
  for (const auto& [word, start, end, verdict] : claims) {
    Pen pen(out.room(kLongestFrame + longest_escaped(word.size())));
    pen.literal(R"({"word":")");
    pen = Pen(write_escaped(word, pen.at()));
    pen.literal(R"(","start":[)");
    write_place(start, pen);
    pen.literal(R"(],"end":[)");
    write_place(end, pen);
    pen.piece(kClaimEnds[static_cast<std::size_t>(verdict)]);
    out.commit(pen.at());
  }
  out.truncate(out.size() - (claims.empty() ? 0 : 1));
  out.append(']');
}

void append_share(Share share, Buffer& out) {
  out.print(share.millionths / Share::kWhole, '.');
  std::uint64_t rest = share.millionths % Share::kWhole;
  std::uint64_t unit = Share::kWhole;
  do {
    unit /= 10;
    out.append(static_cast<char>('0' + rest / unit));
    rest %= unit;
  } while (rest > 0);
}

}  // namespace puzzlemill::json
