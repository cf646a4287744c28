#include "importers/puzzle_table.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/json/syntax.hpp"
#include "formats/json/write_fields.hpp"
#include "importers/json/grids.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/tokens.hpp"
#include "importers/lines/vocabulary.hpp"

namespace puzzlemill::importers {
namespace {

struct Layout {
  char separator;
  Strings names;
  std::size_t grid;     ///< Its column.
  std::size_t skipped;  ///< The records before the first puzzle.
};

std::optional<Layout> layout_under_header(Lines records, std::size_t header, char separator) {
  const Strings names = fields_of(records[header], separator);
  for (std::size_t col = 0; col < names.size(); ++col) {
    if (words_in(names[col]).size() > 3 || !names_a_grid(names[col]) || names_answers(names[col]))
      continue;
    const bool has_words = std::ranges::any_of(names, names_words);
    const auto has_grid = [&](std::string_view record) {
      const Strings fields = fields_of(record, separator);
      return fields.size() >= names.size() && (names.size() > 1 || record.starts_with('"')) &&
             (grid_in(fields[col]) || (has_words && ascii_lower_case(names[col]) == "grid"));
    };
    if (std::ranges::any_of(records.subspan(header + 1), has_grid))
      return Layout{separator, names, col, header + 1};
  }
  return std::nullopt;
}

/// Without a header, only a cell of several lines in every row shows it.
std::optional<Layout> layout_without_header(Lines records, char separator) {
  const Strings first = fields_of(records[0], separator);
  for (std::size_t col = 0; col < first.size() && first.size() > 1; ++col) {
    const auto has_grid = [&](std::string_view record) {
      const Strings fields = fields_of(record, separator);
      return col < fields.size() && fields[col].find('\n') != std::string::npos &&
             grid_in(fields[col]);
    };
    if (!std::ranges::all_of(records, has_grid)) continue;
    Layout layout = {separator, {}, col, 0};
    for (std::size_t at = 0; at < first.size(); ++at)
      layout.names.push_back(at == col ? "grid" : fmt::format("part{}", at + 1));
    if (first.size() == 2) layout.names[1 - col] = "words";
    return layout;
  }
  return std::nullopt;
}

std::optional<Layout> layout_of(std::string_view text) {
  constexpr std::size_t kRecordsLookedAt = 8;
  Views records;
  for (std::size_t line = 0; !text.empty() && records.size() < kRecordsLookedAt;) {
    const std::string_view record = take_record(text, line);
    if (!bare_line(record).empty()) records.push_back(record);
  }
  for (const char separator : {'\t', ';', ','}) {
    for (std::size_t header = 0; header + 1 < records.size(); ++header) {
      constexpr std::size_t kLongestHeader = 4096;
      if (records[header].size() > kLongestHeader ||
          (records[header].find(separator) == text.npos && separator != ','))
        continue;
      if (auto layout = layout_under_header(records, header, separator)) return layout;
    }
    if (records.empty() || records[0].find('\n') == text.npos) continue;
    if (auto layout = layout_without_header(records, separator)) return layout;
  }
  return std::nullopt;
}

/// A table has no types, so a cell that reads as a number, a switch or a list is one.
void append_cell(std::string_view name, std::string_view cell, Buffer& out) {
  const std::string lower = cell.size() <= 5 ? ascii_lower_case(cell) : "";
  const bool is_text = names_words(name) || (cell.size() > 15 && is_number(cell));
  if (!is_text && (lower == "true" || lower == "false")) return out.append(lower);
  if (is_text || cell.find_first_of("0123456789-[{") != 0 || json::check_syntax(cell))
    return json::append_string(cell, out);
  json::append_minified(cell, out);
}

void append_job(const Layout& layout, const Strings& fields, Buffer& out) {
  std::size_t cols = 0;
  out.append(R"({"type":"wordsearch")");
  for (std::size_t col = 0; col < std::min(fields.size(), layout.names.size()); ++col) {
    const std::string name = ascii_lower_case(layout.names[col]);
    if (name == "width" || name == "cols" || name == "columns" || name == "size")
      cols = parse_whole_number(fields[col]).value_or(cols);
    if (col == layout.grid || fields[col].empty() || name == "type") continue;
    out.append(',');
    json::append_string(std::string_view(layout.names[col]), out);
    out.append(':');
    append_cell(layout.names[col], fields[col], out);
  }
  if (layout.grid < fields.size()) {
    out.append(R"(,"grid":)");
    const auto rows = grid_in(fields[layout.grid], cols);
    rows ? json::append_array(*rows, out, [&](const CellRow& row) { json::append_row(row, out); })
         : json::append_string(std::string_view(fields[layout.grid]), out);
  }
  out.append('}');
}

}  // namespace

std::optional<std::string> jobs_in_table(std::string_view text) {
  const std::optional<Layout> layout = layout_of(text);
  if (!layout) return std::nullopt;
  Buffer jobs;
  for (std::size_t seen = 0; !text.empty();) {
    std::size_t lines = 0;
    const std::string_view record = take_record(text, lines);
    if (!bare_line(record).empty() && seen++ >= layout->skipped) {
      Strings fields = fields_of(record, layout->separator);
      while (fields.size() > layout->names.size() && fields.back().empty()) fields.pop_back();
      // A list in the last column may have been typed without quotes.
      const auto last =
          fields.begin() + std::min(std::ssize(fields), std::ssize(layout->names)) - 1;
      *last = join(std::span(last, fields.end()), ",");
      fields.erase(last + 1, fields.end());
      if (fields != layout->names) append_job(*layout, fields, jobs);
    }
    jobs.append(std::string(lines, '\n'));
  }
  return std::string(jobs.view());
}

}  // namespace puzzlemill::importers
