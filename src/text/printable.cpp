#include "text/printable.hpp"

#include "base/strings.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::text {
namespace {

bool is_unsafe(char32_t c) {
  const bool is_control = c < 0x20 || (0x7F <= c && c < 0xA0);
  const bool reorders = (0x2028 <= c && c <= 0x202E) || (0x2066 <= c && c <= 0x2069);
  return is_control || reorders || c == 0xFFFE || c == 0xFFFF;
}

void spell_out(std::uint32_t value, std::string& out) {
  out += value < 0x100 ? fmt::format("\\x{:02x}", value) : fmt::format("\\u{:04x}", value);
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string safe;
  while (!bytes.empty()) {
    const std::size_t valid = valid_prefix(bytes);
    for (const char *at = bytes.data(), *end = at + valid; at < end;) {
      const char* start = at;
      const char32_t code_point = decode(at);
      if (is_unsafe(code_point)) {
        spell_out(code_point, safe);
      } else {
        safe.append(start, at);
      }
    }
    if (valid == bytes.size()) break;
    spell_out(static_cast<std::uint8_t>(bytes[valid]), safe);
    bytes.remove_prefix(valid + 1);
  }
  return safe;
}

std::string printable_lines(std::string_view bytes) {
  return join(split(bytes, '\n'), "\n", printable);
}

std::string markup_safe(std::string_view bytes) {
  std::string safe;
  for (const char byte : printable(bytes)) {
    switch (byte) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += byte;
    }
  }
  return safe;
}

std::string quoted(std::string_view bytes) {
  std::size_t size = 60;
  if (bytes.size() <= size) return fmt::format("'{}'", printable(bytes));
  while (size > 0 && (bytes[size] & 0xC0) == 0x80) --size;
  return fmt::format("'{}...'", printable(bytes.substr(0, size)));
}

std::string quoted_few(std::span<const std::string_view> values) {
  constexpr std::size_t kMostShown = 20;
  const std::size_t shown = std::min(values.size(), kMostShown);
  const std::string first = join(values.first(shown), ", ", quoted);
  return shown == values.size() ? first
                                : fmt::format("{} and {} more", first, values.size() - shown);
}

}  // namespace puzzlemill::text
