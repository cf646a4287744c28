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
  constexpr std::size_t kBlock = PaddedText::kSlack;
  const char* from = text.data();
  // Each copy takes a whole block, and what lay after a special byte or the end is written over.
  for (std::size_t left = text.size(); left > 0;) {
    const std::size_t size = std::min(left, kBlock);
    std::uint64_t special = bits_where(needs_escaping(load<Bytes16>(from))) |
                            bits_where(needs_escaping(load<Bytes16>(from + 16))) << 16;
    special &= (std::uint64_t{1} << size) - 1;
    std::memcpy(to, from, kBlock);
    for (; special != 0; special &= special - 1) {
      const auto at = static_cast<std::size_t>(std::countr_zero(special));
      const Piece<7>& spelling = kSpellings[static_cast<std::uint8_t>(from[at])];
      store(to + at, spelling);
      to += spelling.size - 1;
      std::memcpy(to + at + 1, from + at + 1, kBlock);
    }
    from += size;
    to += size;
    left -= size;
  }
  return to;
}

void append_escaped(std::string_view text, Buffer& out) {
  Pen pen(out.room(longest_escaped(text.size())));
  for (const char byte : text) pen.piece(kSpellings[static_cast<std::uint8_t>(byte)]);
  out.commit(pen.at());
}

}  // namespace puzzlemill::json
