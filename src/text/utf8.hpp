#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::text {

/// Reads one code point of valid UTF-8 and steps past it.
inline char32_t decode(const char*& at) {
  const char32_t lead = static_cast<std::uint8_t>(*at++);
  const auto tail = [&]() -> char32_t { return static_cast<std::uint8_t>(*at++) & 0x3FU; };
  if (lead < 0x80) return lead;
  const char32_t second = tail();
  if (lead < 0xE0) return (lead & 0x1F) << 6 | second;
  const char32_t third = tail();
  if (lead < 0xF0) return (lead & 0x0F) << 12 | second << 6 | third;
  return (lead & 0x07) << 18 | second << 12 | third << 6 | tail();
}

/// The first code point of valid UTF-8 that is not empty.
inline char32_t first_code_point(std::string_view text) {
  const char* at = text.data();
  return decode(at);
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
