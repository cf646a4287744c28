#include "formats/json/inner_parser.hpp"

#include <utility>

#include "text/characters.hpp"

namespace puzzlemill::json {
namespace {

constexpr std::string_view kNumPyText = "np.str_(";

/// Python may put a text in single quotes, and a tuple in round brackets, with a comma at its end.
/// NumPy leaves out the commas, or names the type of each text.
void append_as_json(std::string_view text, Buffer& json) {
  char quote = 0;
  bool follows_an_item = false;
  bool is_in_a_call = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (quote == 0 && text.substr(at).starts_with(kNumPyText)) {
      at += kNumPyText.size() - 1;
      is_in_a_call = true;
      continue;
    }
    char byte = text[at];
    if (quote == 0 && byte == ')' && std::exchange(is_in_a_call, false)) continue;
    if (quote == 0 && text.substr(at).starts_with(",)")) continue;
    if (quote == 0) byte = byte == '(' ? '[' : byte == ')' ? ']' : byte;
    const bool is_quote = byte == '"' || byte == '\'';
    if (quote == 0) {
      if (follows_an_item && (is_quote || byte == '[')) json.append(',');
      if (byte > ' ') follows_an_item = byte == ']';
      if (is_quote) quote = byte;
      json.append(is_quote ? '"' : byte);
    } else if (byte == quote) {
      json.append('"');
      quote = 0;
      follows_an_item = true;
    } else if (byte == '\\' && at + 1 < text.size()) {
      ++at;
      json.print(text[at] == '\'' ? "" : "\\", text[at]);
    } else {
      json.print(byte == '"' ? "\\" : "", byte);
    }
  }
}

}  // namespace

bool InnerParser::is_a_list(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == text.npos || (text[start] != '[' && text[start] != '(')) return false;
  const std::size_t item = text.find_first_not_of(" \t\r\n[{(", start);
  if (item == text.npos) return false;
  const std::string_view rest = text.substr(item);
  if (rest.starts_with('"') || rest.starts_with('\'') || rest.starts_with(kNumPyText))
    return text[start] == '[' || text::trim(text).ends_with(')');
  return text[start] == '[' && (rest.starts_with("null") || text::trim(text) == "[]");
}

Problem InnerParser::open_list(std::string_view name, Value& string) {
  if (!is_a_list(string.string()) || !parse(string.string(), string)) return {};
  return bad_field("{} is a string that starts like a list, but is no valid one", name);
}

Problem InnerParser::parse(std::string_view text, Value& list) {
  if (!memory_) memory_ = std::make_unique<Memory>();
  Buffer& json = memory_->json;
  json.clear();
  json.append('[');
  append_as_json(text, json);
  json.append(']');
  if (auto problem = memory_->parser.parse(json.view(), list)) return problem;
  // Several lists, one after another, are rows.
  if (list.array().size() == 1) list = *list.array().begin();
  return {};
}

}  // namespace puzzlemill::json
