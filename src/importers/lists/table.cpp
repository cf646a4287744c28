#include "importers/lists/table.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

using Rows = std::vector<Strings>;

/// In place of a separator: two blanks or more.
constexpr char kWideGap = ' ';

/// With a comma for those of other scripts, and for a bullet between words.
std::string with_plain_commas(std::string_view line) {
  if (text::is_ascii(line)) return std::string(line);
  std::string plain;
  for (const char *at = line.data(), *end = at + line.size(); at < end;) {
    const char* const start = at;
    const char32_t character = text::decode(at);
    const bool separates = std::u32string_view(U"、，；،•").find(character) != kNowhere ||
                           (character == U'·' && plain.ends_with(' '));
    plain += separates ? "," : std::string_view(start, at);
  }
  return plain;
}

/// Calls `visit` with each word, its column in graphemes, and the blanks before it.
template <class Visit>
void for_each_placed_word(std::string_view line, Visit visit) {
  const char* end = line.data();
  std::size_t column = 0;
  for (const std::string_view word : words_in(line)) {
    const std::size_t gap = text::count_graphemes({end, word.data()});
    visit(word, column + gap, end == line.data() ? 0 : gap);
    column += gap + text::count_graphemes(word);
    end = word.data() + word.size();
  }
}

/// A long entry may leave only one blank before a column that other lines show.
Rows split_at_gaps(Lines lines) {
  std::map<std::size_t, std::size_t> starts;
  for (const std::string_view line : lines) {
    for_each_placed_word(line, [&](std::string_view, std::size_t column, std::size_t gap) {
      if (gap > 1) ++starts[column];
    });
  }
  Rows rows;
  for (const std::string_view line : lines) {
    Strings& row = rows.emplace_back();
    for_each_placed_word(line, [&](std::string_view word, std::size_t column, std::size_t gap) {
      const auto known = starts.find(column);
      if (gap != 1 || (known != starts.end() && known->second > 1)) {
        row.emplace_back(word);
      } else {
        row.back().append(" ").append(word);
      }
    });
  }
  return rows;
}

Rows split_lines(Lines lines, char separator) {
  if (separator == kWideGap) return split_at_gaps(lines);
  Rows rows;
  rows.reserve(lines.size());
  for (const std::string_view line : lines)
    rows.push_back(fields_of(separator == ',' ? with_plain_commas(line) : line, separator));
  return rows;
}

/// An entry may have a comma of its own, as "Washington, D.C." has, so commas need more lines.
bool runs_through(const Rows& rows, char separator) {
  const auto having = [&](std::size_t fields) {
    return static_cast<std::size_t>(
        std::ranges::count_if(rows, [&](const Strings& row) { return row.size() >= fields; }));
  };
  const std::size_t parted = having(2);
  if (2 * parted < rows.size() || parted == 0) return false;
  if (separator != ',' || parted >= rows.size() - rows.size() / 10) return true;
  const bool lacks_only_last = parted + 1 == rows.size() && rows.back().size() == 1;
  return lacks_only_last ? having(3) > 0 || rows[0].back().empty() : parted > 1 && having(3) > 0;
}

std::optional<std::size_t> column_named_in(const Strings& header) {
  auto named = std::ranges::find_if(header, is_word_column);
  if (named == header.end()) {
    named = std::ranges::find_if(header, [](const std::string& name) {
      return name == "title" || name == "Title" || name == "name" || name == "Name";
    });
  }
  if (named == header.end()) return std::nullopt;
  const auto is_other = [&](const std::string& name) {
    return name != *named && is_other_column(name) && !is_word_column(name);
  };
  const bool is_header =
      std::ranges::any_of(header, is_other) || (header.size() == 2 && names_words(*named) &&
                                                std::ranges::count_if(header, is_word_column) == 1);
  return is_header ? std::optional(named - header.begin()) : std::nullopt;
}

/// What one column's cells are like.
struct Column {
  void add(std::string_view cell) {
    for_each_line(cell, [&](std::string_view line) {
      ++lines;
      words += words_in(line).size();
      with_letters += has_letter(line) ? 1 : 0;
    });
    if (!cell.empty()) ++filled, different.insert(cell);
  }
  [[nodiscard]] double words_a_line() const {
    return static_cast<double>(words) / static_cast<double>(lines);
  }

  std::size_t filled = 0;
  std::size_t lines = 0;
  std::size_t words = 0;
  std::size_t with_letters = 0;
  std::unordered_set<std::string_view> different;
};

/// Why a column holds no entries, or "". The `plainest` one does.
std::string_view other_use_of(const Column& column, const Column& plainest, bool is_regular) {
  if (&column == &plainest || column.filled == 0 || !is_regular) return "";
  if (column.with_letters == 0 || (column.with_letters == 1 && column.filled > 2)) return "numbers";
  const bool repeats = column.filled >= (column.different.size() == 1 ? 3 : 6) &&
                       2 * column.different.size() <= column.filled;
  if (repeats) return "tags";
  const bool is_sparse = column.filled + 1 < plainest.filled;
  const double more_words = column.words_a_line() - plainest.words_a_line();
  const bool is_beside_single_words = plainest.words == plainest.lines && plainest.filled > 2;
  return more_words >= (is_sparse || is_beside_single_words ? 1 : 1.3) ? "clues" : "";
}

/// There may be no column of `clues`, or none in this row.
void add_entries(const Strings& row, std::size_t col, std::optional<std::size_t> clues,
                 Table& table) {
  for_each_line(row[col], [&](std::string_view line) {
    if (text::trim(line).empty()) return;
    table.entries.emplace_back(line);
    if (clues) table.clues.push_back(*clues < row.size() ? row[*clues] : "");
  });
}

Table read_unnamed_columns(const Rows& rows) {
  std::vector<Column> columns(std::ranges::max_element(rows, {}, &Strings::size)->size());
  for (const Strings& row : rows) {
    for (std::size_t col = 0; col < row.size(); ++col) columns[col].add(row[col]);
  }
  const Column& plainest = *std::ranges::min_element(columns, {}, [](const Column& column) {
    const bool has_words = 2 * column.with_letters > column.lines;
    return std::pair(has_words ? column.words_a_line() : 1e9, SIZE_MAX - column.different.size());
  });
  // Entries that are merely wrapped into lines have no columns to speak of.
  const auto full = std::ranges::count(rows, columns.size(), &Strings::size);
  const bool is_regular = rows.size() > 1 && plainest.with_letters > 0 &&
                          (10 * full >= 9 * std::ssize(rows) || columns.size() == 2);
  Table table;
  Views uses;
  bool has_header = false;
  for (const Column& column : columns) {
    const std::string_view use = uses.emplace_back(other_use_of(column, plainest, is_regular));
    if (!use.empty()) table.dropped.push_back(use);
    const std::size_t col = uses.size() - 1;
    has_header =
        has_header || (use == "numbers" && col < rows[0].size() && has_letter(rows[0][col]));
  }
  std::optional<std::size_t> clues;
  if (std::ranges::count(uses, "") == 1 && std::ranges::count(uses, "clues") > 0)
    clues = std::ranges::find(uses, "clues") - uses.begin();
  for (const Strings& row : std::span(rows).subspan(has_header ? 1 : 0)) {
    for (std::size_t col = 0; col < row.size(); ++col) {
      if (uses[col].empty()) add_entries(row, col, clues, table);
    }
  }
  return table;
}

Table read_named_column(std::span<const Strings> rows, std::size_t column) {
  Table table = {.entries = {}, .dropped = {"header", "other columns"}};
  std::optional<std::size_t> clues;
  if (const auto named = std::ranges::find_if(rows[0], is_clue_column); named != rows[0].end())
    clues = named - rows[0].begin();
  for (const Strings& row : std::span(rows).subspan(1)) {
    if (column < row.size()) {
      add_entries(row, column, clues, table);
    } else if (row.size() == 1) {
      add_entries(row, 0, clues, table);
    }
  }
  return table;
}

constexpr std::string_view kSeparators = "\t|;, ";

bool may_separate(Lines lines, char separator) {
  return std::ranges::any_of(lines, [&](std::string_view line) {
    if (separator == kWideGap) return text::trim(line).find("  ") != kNowhere;
    return line.find(separator) != kNowhere || (separator == ',' && !text::is_ascii(line));
  });
}

/// The separators that the lines have. Those that give the first lines equally many fields come
/// first.
std::string by_regularity(Lines lines) {
  std::string separators;
  std::ranges::copy_if(kSeparators, std::back_inserter(separators),
                       [&](char one) { return may_separate(lines, one); });
  std::ranges::stable_partition(separators, [&](char separator) {
    const Rows rows = split_lines(lines.first(std::min<std::size_t>(lines.size(), 20)), separator);
    return rows[0].size() > 1 &&
           std::ranges::count(rows, rows[0].size(), &Strings::size) == std::ssize(rows);
  });
  return separators;
}

}  // namespace

bool has_table_header(Lines lines) {
  return lines.size() > 1 && std::ranges::any_of(kSeparators, [&](char separator) {
           return column_named_in(split_lines(lines.first(1), separator)[0]).has_value();
         });
}

std::optional<Table> read_table(Lines lines) {
  for (const char separator : by_regularity(lines)) {
    Rows rows = split_lines(lines, separator);
    // A sheet may have a row that groups the columns above their names.
    for (std::size_t header = 0; header < std::min<std::size_t>(2, rows.size()); ++header) {
      const auto named = column_named_in(rows[header]);
      const bool is_sure = named && names_words(rows[header][*named]) &&
                           std::ranges::any_of(rows[header], is_other_column);
      if (is_sure || (named && header == 0 && rows.size() > 1))
        return read_named_column(std::span(rows).subspan(header), *named);
    }
    if (!runs_through(rows, separator)) continue;
    const auto names_words_or_nothing = [](const std::string& name) {
      return name.empty() || (is_word_column(name) && names_words(name));
    };
    if (rows.size() > 1 && std::ranges::all_of(rows[0], names_words_or_nothing))
      rows.erase(rows.begin());
    Table table = read_unnamed_columns(rows);
    // A spreadsheet's padding, or its quotes, may hide the list's own separator.
    const Views cells(table.entries.begin(), table.entries.end());
    const bool was_wrapped =
        cells.size() <= lines.size() && table.dropped.empty() && separator != kWideGap;
    auto inner =
        was_wrapped && !std::ranges::equal(cells, lines) ? read_table(cells) : std::nullopt;
    return inner ? inner : table;
  }
  return std::nullopt;
}

}  // namespace puzzlemill::importers
