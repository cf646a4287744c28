#include "text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace puzzlemill::text {

void append_code_point(char32_t code_point, Buffer& out) {
  char* at = out.room(4);
  out.commit(at + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point),
                                       reinterpret_cast<utf8proc_uint8_t*>(at)));
}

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
  return std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
}

}  // namespace puzzlemill::text
