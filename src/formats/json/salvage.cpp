#include "formats/json/salvage.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::json {
namespace {

constexpr std::size_t kEscapeSize = 6;

/// `digits` are those that may follow `\uD`.
bool starts_with_half(std::string_view text, std::string_view digits) {
  return text.size() >= kEscapeSize && (text.starts_with("\\ud") || text.starts_with("\\uD")) &&
         digits.find(text[3]) != std::string_view::npos;
}

/// How many bytes of a string to keep, or 0 if it starts with something unreadable.
std::size_t readable_size(std::string_view text) {
  constexpr std::string_view kHigh = "89abAB";
  constexpr std::string_view kLow = "cdefCDEF";
  if ((text[0] & 0x80) != 0) {
    const char* const start = text.data();
    const char* end = start;
    if (text::valid_prefix(text.substr(0, 4)) > 0) text::decode(end);
    return static_cast<std::size_t>(end - start);
  }
  if (starts_with_half(text, kHigh))
    return starts_with_half(text.substr(kEscapeSize), kLow) ? 2 * kEscapeSize : 0;
  return starts_with_half(text, kLow) ? 0 : text[0] == '\\' ? 2 : 1;
}

}  // namespace

std::string_view salvage(std::string_view text, Buffer& copy) {
  copy.clear();
  copy.append(text);
  std::size_t first = text.size();
  std::size_t end = text.size();
  const auto blank = [&](std::size_t at, std::size_t size) {
    first = std::min(first, at);
    end = std::min(at + size, text.size());
    std::fill(copy.data() + at, copy.data() + end, ' ');
  };
  std::size_t depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0, size = 1; at < text.size(); at += size) {
    const char byte = text[at];
    const std::size_t readable = is_in_string ? readable_size(text.substr(at)) : 1;
    size = readable > 0 ? readable : byte == '\\' ? kEscapeSize : 1;
    if (!is_in_string && (byte == ']' || byte == '}') && depth > 0) --depth;
    if (readable == 0 || depth >= limits::kNesting) blank(at, size);
    if (!is_in_string && (byte == '[' || byte == '{')) ++depth;
    if (byte == '"') is_in_string = !is_in_string;
  }
  return copy.view().substr(first, end - first);
}

}  // namespace puzzlemill::json
