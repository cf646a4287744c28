#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::text {

/// Reads one code point of valid UTF-8 and steps past it.
inline char32_t decode(const char*& at) {
  // Sums, from which one constant takes all the bytes' marking bits at once.
  const auto byte = [from = at](int index) -> char32_t {
    return static_cast<std::uint8_t>(from[index]);
  };
  const char32_t lead = byte(0);
  if (lead < 0x80) {
    at += 1;
    return lead;
  }
  const char32_t two = (lead << 6) + byte(1);
  if (lead < 0xE0) {
    at += 2;
    return two - 0x3080;
  }
  const char32_t three = (two << 6) + byte(2);
  if (lead < 0xF0) {
    at += 3;
    return three - 0xE2080;
  }
  at += 4;
  return (three << 6) + byte(3) - 0x3C82080;
}

/// The first code point of valid UTF-8 that is not empty.
inline char32_t first_code_point(std::string_view text) {
  const char* at = text.data();
  return decode(at);
}

/// The start of the character that ends at `end`.
inline const char* last_character(const char* end) {
  do --end;
  while ((*end & 0xC0) == 0x80);
  return end;
}

template <class Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) visit(decode(at));
}

void append_code_point(char32_t code_point, Buffer& out);

bool is_valid_utf8(std::string_view bytes);

/// How many bytes at the start are valid UTF-8, to say where a fault is.
std::size_t valid_prefix(std::string_view bytes);

bool is_ascii(std::string_view bytes);

}  // namespace puzzlemill::text
