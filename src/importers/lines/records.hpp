#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/characters.hpp"

// CSV as RFC 4180 has it, with any separator.
namespace puzzlemill::importers {

/// For a text that starts with a quote, the place of the one that closes it, or npos.
std::size_t closing_quote(std::string_view text);

/// The bytes up to the first line break that is not within a quoted field.
std::size_t first_record_size(std::string_view text);

/// Takes the next record off a text, and adds its lines to `line`.
std::string_view take_record(std::string_view& text, std::size_t& line);

/// Calls `visit` with each field, trimmed and without its quotes. A quote that does not enclose a
/// whole field is text. The fields may lie in `scratch`.
template <class Visit>
void for_each_field(std::string_view record, char separator, std::string& scratch, Visit visit) {
  scratch.resize(record.size());
  char* copy = scratch.data();
  for (;;) {
    const std::size_t start = record.find_first_not_of(' ');
    const bool opens = start != record.npos && record[start] == '"';
    const std::size_t size = opens ? closing_quote(record.substr(start)) : record.npos;
    std::size_t end = size == record.npos ? 0 : record.find_first_not_of(' ', start + size + 1);
    if (size != record.npos && (end == record.npos || record[end] == separator)) {
      char* const first = copy;
      for (std::size_t at = start + 1; at < start + size; at += record[at] == '"' ? 2 : 1)
        *copy++ = record[at];
      visit(text::trim({first, copy}));
    } else {
      end = record.find(separator);
      visit(text::trim(record.substr(0, end)));
    }
    if (end == record.npos) return;
    record.remove_prefix(end + 1);
  }
}

std::vector<std::string> fields_of(std::string_view record, char separator);

/// A text as one field of a record that has tabs between them.
std::string as_field(std::string_view text);

/// Without the quotes and empty fields that a spreadsheet puts round a line.
std::string_view bare_line(std::string_view line);

}  // namespace puzzlemill::importers
