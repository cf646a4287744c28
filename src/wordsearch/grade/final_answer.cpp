#include "wordsearch/grade/final_answer.hpp"

#include <charconv>
#include <optional>

#include "base/strings.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

/// The tag at the start of a text, in lower case. It is empty if that is no short one.
std::string tag_at(std::string_view text) {
  constexpr std::size_t kLongestTag = 12;
  return ascii_lower_case(text.substr(0, text.substr(0, kLongestTag).find('>') + 1));
}

PaddedText between_tags(PaddedText response) {
  constexpr std::size_t kNone = PaddedText::npos;
  std::size_t start = 0;  // Of what follows the reasoning.
  std::size_t thought = kNone;
  std::size_t opened = kNone;
  PaddedText answer;
  bool has_answer = false;
  for (std::size_t at = response.find('<'); at != kNone; at = response.find('<', at + 1)) {
    const std::string tag = tag_at(response.substr(at));
    if (tag == "</think>" || tag == "</thinking>") {
      start = at + tag.size();
      thought = opened = kNone;
      has_answer = false;
    } else if (thought != kNone) {
      continue;
    } else if (tag == "<think>" || tag == "<thinking>") {
      thought = at;
    } else if (tag == "<answer>") {
      opened = at + tag.size();
    } else if (tag == "</answer>" && opened != kNone) {
      answer = response.slice(opened, at - opened);
      has_answer = true;
      opened = kNone;
    }
  }
  // A response that was cut off may end within either.
  return has_answer ? answer : response.slice(0, thought).slice(opened == kNone ? start : opened);
}

std::optional<char32_t> take_code_unit(std::string_view& text) {
  constexpr std::size_t kSize = 6;
  unsigned unit = 0;
  if (text.size() < kSize || !text.starts_with("\\u") ||
      std::from_chars(&text[2], text.data() + kSize, unit, 16).ptr != text.data() + kSize)
    return std::nullopt;
  text.remove_prefix(kSize);
  return unit;
}

void append_unescaped(std::string_view text, Buffer& out) {
  while (!text.empty()) {
    const std::optional<char32_t> unit = take_code_unit(text);
    if (!unit) {
      out.append(text[0]);
      text.remove_prefix(1);
    } else if (*unit < 0xD800 || *unit > 0xDFFF) {
      text::append_code_point(*unit, out);
    } else if (const char32_t low = take_code_unit(text).value_or(0);
               *unit < 0xDC00 && 0xDC00 <= low && low <= 0xDFFF) {
      text::append_code_point(0x10000 + ((*unit - 0xD800) << 10) + low - 0xDC00, out);
    }
  }
}

}  // namespace

PaddedText final_answer(PaddedText response, Buffer& scratch) {
  if (response.find("\\u") == PaddedText::npos) return between_tags(response);
  scratch.clear();
  append_unescaped(response, scratch);
  return between_tags(scratch.view());
}

}  // namespace puzzlemill::wordsearch::grade
