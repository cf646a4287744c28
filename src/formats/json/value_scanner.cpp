#include "formats/json/value_scanner.hpp"

#include "base/bytes16.hpp"

namespace puzzlemill::json {
namespace {

/// Brackets, braces, the backslash and (harmlessly) the bar.
template <class Bytes>
auto is_special(Bytes bytes) {
  return static_cast<Bytes>((bytes | 0x20) - '{') < 3;
}

}  // namespace

// Between special bytes, all that matters of the quotes is whether their number is odd.
void ValueScanner::skip_plain(std::string_view text) {
  Bytes16 quotes{};
  std::size_t at = at_;
  while (at + 16 <= text.size()) {
    const auto bytes = load<Bytes16>(text.data() + at);
    const Bytes16 special = where(is_special(bytes));
    if (bits_where(special) != 0) {
      const std::size_t plain = count_before(special);
      quotes ^= where(bytes == '"') & first_bytes(plain);
      at += plain;
      break;
    }
    quotes ^= where(bytes == '"');
    at += 16;
  }
  const auto halves = std::bit_cast<Halves>(quotes & 1);
  if (__builtin_parityll(halves[0] ^ halves[1]) != 0) in_string_ = !in_string_;
  for (; at < text.size() && !is_special(static_cast<std::uint8_t>(text[at])); ++at) {
    if (text[at] == '"') in_string_ = !in_string_;
  }
  at_ = at;
}

/// A brace that begins a line where no value may stand.
bool ValueScanner::starts_another_job(std::string_view text) const {
  const std::string_view before = text.substr(0, at_);
  const std::size_t last = before.find_last_not_of(" \t\r\n");
  if (last == std::string_view::npos || before.find('\n', last) == std::string_view::npos)
    return false;
  const bool in_array = (arrays_ & 1) != 0;
  return in_string_ ||
         (in_array ? before[last] != ',' && before[last] != '[' : before[last] != ':');
}

/// A brace also closes the arrays left open in its object; a stray bracket closes nothing.
void ValueScanner::close(bool is_brace) {
  for (bool closes = is_brace || (arrays_ & 1) != 0; closes && depth_ > 0; arrays_ >>= 1) {
    closes = is_brace && (arrays_ & 1) != 0;
    --depth_;
  }
}

std::size_t ValueScanner::scan(std::string_view text) {
  for (skip_plain(text); at_ < text.size(); skip_plain(text)) {
    const char byte = text[at_];
    if (byte == '{' && depth_ > 0 && starts_another_job(text)) return at_;
    if (byte == '\\') {
      if (at_ + 1 == text.size()) return 0;
      ++at_;
    } else if (!in_string_ && (byte == '{' || byte == '[')) {
      ++depth_;
      arrays_ = arrays_ << 1 | (byte == '[' ? 1 : 0);
    } else if (!in_string_ && byte != '|') {
      close(byte == '}');
      if (depth_ == 0) return at_ + 1;
    }
    ++at_;
  }
  return 0;
}

}  // namespace puzzlemill::json
