#include "text/utf8.hpp"

#include <simdjson.h>
#include <utf8proc.h>

namespace puzzlemill::text {

void append_code_point(char32_t code_point, Buffer& out) {
  char* at = out.room(4);
  out.commit(at + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point),
                                       reinterpret_cast<utf8proc_uint8_t*>(at)));
}

bool is_valid_utf8(std::string_view bytes) { return simdjson::validate_utf8(bytes); }

std::size_t valid_prefix(std::string_view bytes) {
  const auto* data = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  std::size_t valid = 0;
  while (valid < bytes.size()) {
    utf8proc_int32_t code_point = 0;
    const auto left = static_cast<utf8proc_ssize_t>(bytes.size() - valid);
    const auto size = data[valid] < 0x80 ? 1 : utf8proc_iterate(data + valid, left, &code_point);
    if (size <= 0) break;
    valid += static_cast<std::size_t>(size);
  }
  return valid;
}

bool is_ascii(std::string_view bytes) {
  // Without an early exit, so that it is vectorised.
  std::uint8_t all = 0;
  for (const char byte : bytes) all |= static_cast<std::uint8_t>(byte);
  return all < 0x80;
}

}  // namespace puzzlemill::text
