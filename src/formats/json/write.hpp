#pragma once

#include <string_view>

#include "base/buffer.hpp"
#include "base/bytes16.hpp"

namespace puzzlemill::json {

constexpr std::size_t longest_escaped(std::size_t size) { return 6 * size; }

/// All ones where a byte cannot stand in a JSON string as it is.
inline Bytes16 needs_escaping(Bytes16 bytes) {
  return where(bytes < ' ') | where(bytes == '"') | where(bytes == '\\') | where(bytes == 0x7F);
}

char* write_escaped_in_blocks(PaddedText text, char* to);

/// Writes valid UTF-8 as the inside of a JSON string, into a Buffer's room. Returns the end.
inline char* write_escaped(PaddedText text, char* to) {
  const auto bytes = load<Bytes16>(text.data());
  if (count_before(needs_escaping(bytes)) < text.size()) return write_escaped_in_blocks(text, to);
  store(to, bytes);
  return to + text.size();
}

/// The same, for text that has no slack after it.
void append_escaped(std::string_view text, Buffer& out);

inline void append_string(PaddedText text, Buffer& out) {
  char* at = out.room(longest_escaped(text.size()) + 2);
  *at++ = '"';
  at = write_escaped(text, at);
  *at++ = '"';
  out.commit(at);
}

inline void append_string(std::string_view text, Buffer& out) {
  out.append('"');
  append_escaped(text, out);
  out.append('"');
}

/// Appends `,"name":"text"`.
template <class Text>
void append_field(std::string_view name, const Text& text, Buffer& out) {
  out.print(",\"", name, "\":");
  append_string(text, out);
}

/// Appends `[...]`, with `append_item` writing each item.
template <class Items, class AppendItem>
void append_array(const Items& items, Buffer& out, AppendItem append_item) {
  out.append('[');
  std::string_view separator;
  for (const auto& item : items) {
    out.append(separator);
    append_item(item);
    separator = ",";
  }
  out.append(']');
}

template <class Strings>
void append_strings(const Strings& strings, Buffer& out) {
  append_array(strings, out, [&](std::string_view item) { append_string(item, out); });
}

}  // namespace puzzlemill::json
