#include "formats/json/write.hpp"

#include <algorithm>

#include "base/bytes16.hpp"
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

char* write_escaped(PaddedText text, char* to) {
  Pen pen(to);
  for (std::size_t done = 0; done < text.size();) {
    const auto bytes = load<Bytes16>(text.data() + done);
    store(pen.at(), bytes);
    const std::size_t count = std::min<std::size_t>(text.size() - done, 16);
    const Bytes16 special = first_bytes(count) & (where(bytes < ' ') | where(bytes == '"') |
                                                  where(bytes == '\\') | where(bytes == 0x7F));
    const std::size_t plain = any(special) ? first_set(special) : count;
    pen = Pen(pen.at() + plain);
    done += plain;
    if (plain < count) pen.piece(kSpellings[static_cast<std::uint8_t>(text[done++])]);
  }
  return pen.at();
}

void append_escaped(std::string_view text, Buffer& out) {
  Pen pen(out.room(longest_escaped(text.size())));
  for (const char byte : text) pen.piece(kSpellings[static_cast<std::uint8_t>(byte)]);
  out.commit(pen.at());
}

}  // namespace puzzlemill::json
