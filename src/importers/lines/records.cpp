#include "importers/lines/records.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puzzlemill::importers {
namespace {

bool separates(char byte) { return byte == ',' || byte == ';' || byte == '\t'; }

}  // namespace

std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at != kNowhere && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at;
}

std::size_t first_record_size(std::string_view text) {
  std::size_t end = first_line_size(text);
  for (std::size_t at = 0; (at = text.substr(0, end).find('"', at)) != kNowhere; ++at) {
    if (at > 0 && !separates(text[at - 1])) continue;
    const std::size_t size = closing_quote(text.substr(at));
    if (size == kNowhere) break;
    const std::size_t after = at + size + 1;
    if (after < text.size() && !separates(text[after]) && text[after] != '\r' &&
        text[after] != '\n')
      continue;
    at += size;
    if (at > end) end = at + first_line_size(text.substr(at));
  }
  return end;
}

std::string_view take_record(std::string_view& text, std::size_t& line) {
  const std::string_view record = text.substr(0, first_record_size(text));
  text.remove_prefix(record.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  line += 1 + static_cast<std::size_t>(std::ranges::count(record, '\n'));
  return record;
}

std::vector<std::string> fields_of(std::string_view record, char separator) {
  std::vector<std::string> fields;
  std::string scratch;
  for_each_field(record, separator, scratch,
                 [&](std::string_view field) { fields.emplace_back(field); });
  return fields;
}

std::string as_field(std::string_view text) {
  if (text.find_first_of("\t\r\n") == kNowhere && !text.starts_with('"')) return std::string(text);
  std::string field = "\"";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field + '"';
}

std::string_view bare_line(std::string_view line) {
  constexpr std::string_view kPadding = " \t,;\"";
  line = line.substr(0, line.find_last_not_of(kPadding) + 1);
  return text::trim(line.substr(std::min(line.size(), line.find_first_not_of(kPadding))));
}

}  // namespace puzzlemill::importers
