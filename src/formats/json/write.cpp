#include "formats/json/write.hpp"

#include "base/pen.hpp"

namespace puzzlemill::json {
namespace {

constexpr auto kSpellings = [] {
  std::array<Piece<7>, 256> spellings;
  constexpr std::string_view kHex = "0123456789abcdef";
  for (std::size_t byte = 0; byte < spellings.size(); ++byte) {
    if (byte < ' ' || byte == 0x7F) {
      ((spellings[byte] += "\\u00") += kHex.substr(byte / 16, 1)) += kHex.substr(byte % 16, 1);
    } else {
      spellings[byte].bytes[0] = static_cast<char>(byte);
      spellings[byte].size = 1;
    }
  }
  spellings['"'] = Piece<7>("\\\"");
  spellings['\\'] = Piece<7>("\\\\");
  spellings['\n'] = Piece<7>("\\n");
  spellings['\r'] = Piece<7>("\\r");
  spellings['\t'] = Piece<7>("\\t");
  return spellings;
}();

}  // namespace

char* write_escaped_in_blocks(PaddedText text, char* to) {
  const char* from = text.data();
  const char* const end = from + text.size();
  // The last block may reach into the slack, and what it copied from there is taken back.
  while (from < end) {
    const auto bytes = load<Bytes16>(from);
    store(to, bytes);
    const Bytes16 special = needs_escaping(bytes);
    const std::size_t plain = count_before(special);
    from += plain;
    to += plain;
    if (plain == sizeof bytes || from >= end) continue;
    Pen pen(to);
    pen.piece(kSpellings[static_cast<std::uint8_t>(*from++)]);
    to = pen.at();
  }
  return to - (from - end);
}

void append_escaped(std::string_view text, Buffer& out) {
  Pen pen(out.room(longest_escaped(text.size())));
  for (const char byte : text) pen.piece(kSpellings[static_cast<std::uint8_t>(byte)]);
  out.commit(pen.at());
}

}  // namespace puzzlemill::json
