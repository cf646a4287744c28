#include "importers/lists/sheet.hpp"

#include <algorithm>
#include <unordered_map>

#include "importers/lines/page.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/word_list.hpp"
#include "text/fold.hpp"
#include "text/language.hpp"

namespace puzzlemill::importers {
namespace {

struct SheetRow {
  std::size_t line;
  Strings cells;  ///< The last is not empty.
};
using Sheet = std::vector<SheetRow>;

/// The one that parts most lines, and of those the one with most fields.
char separator_of(Lines lines) {
  const auto merit_of = [&](char separator) {
    std::pair<std::size_t, std::size_t> merit;
    for (const std::string_view line : lines.first(std::min<std::size_t>(lines.size(), 100))) {
      const std::size_t parts = fields_of(line, separator).size() - 1;
      merit = {merit.first + (parts > 0 ? 1 : 0), merit.second + parts};
    }
    return merit;
  };
  return std::ranges::max(std::string_view("\t;,"), {}, merit_of);
}

/// Without empty rows, and without the empty columns at its left.
Sheet sheet_in(std::string_view text) {
  const Page page(text);
  const char separator = separator_of(page.lines());
  Sheet sheet;
  std::size_t margin = SIZE_MAX;
  for (std::size_t at = 0; at < page.lines().size(); ++at) {
    const std::string_view line = page.lines()[at];
    Strings cells = fields_of(line, separator);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty() || (sheet.empty() && line.starts_with("sep="))) continue;
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    margin = std::min(margin, static_cast<std::size_t>(first - cells.begin()));
    sheet.push_back({page.number_of(at), std::move(cells)});
  }
  for (SheetRow& row : sheet)
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(margin));
  return sheet;
}

std::string_view cell_of(const SheetRow& row, std::size_t col) {
  return col < row.cells.size() ? std::string_view(row.cells[col]) : "";
}

/// Whether a row names a column of titles, and then only columns of words: "Theme, Word 1, Word 2".
bool heads_rows(const Strings& cells) {
  return cells.size() > 2 && is_title_column(cells[0]) &&
         std::ranges::all_of(std::span(cells).subspan(1), names_words);
}

void add_rows(std::span<const SheetRow> sheet, std::vector<TitledList>& lists) {
  for (const auto& [line, cells] : sheet.subspan(heads_rows(sheet[0].cells) ? 1 : 0))
    lists.push_back({line, cells[0], {cells.begin() + 1, cells.end()}});
}

void add_columns(std::span<const SheetRow> sheet, std::vector<TitledList>& lists) {
  for (const SheetRow& row : sheet) {
    lists.resize(std::max(lists.size(), row.cells.size()), {sheet[0].line});
    for (std::size_t col = 0; col < row.cells.size(); ++col) {
      if (&row == sheet.data()) {
        lists[col].title = row.cells[col];
      } else if (!row.cells[col].empty()) {
        lists[col].words.push_back(row.cells[col]);
      }
    }
  }
  std::erase_if(lists,
                [](const TitledList& list) { return list.title.empty() && list.words.empty(); });
}

/// For a table with named columns of titles and of words, and perhaps of clues. A row has one word,
/// or under "words" all of a list. A title holds until the next. Returns whether it is such a
/// table.
bool add_named_columns(std::span<const SheetRow> sheet, std::vector<TitledList>& lists) {
  const Strings& names = sheet[0].cells;
  const auto column_of = [&](auto is_it) {
    return static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin());
  };
  const std::size_t titles = column_of(is_title_column);
  const std::size_t words = column_of(is_word_column);
  if (titles == names.size() || words == names.size() || heads_rows(names)) return false;
  const std::size_t clues = column_of(is_clue_column);
  const bool has_whole_lists = clues == names.size() && ascii_lower_case(names[words]) != "word";
  std::unordered_map<std::string, std::size_t> places;
  std::string_view title;
  for (const SheetRow& row : sheet.subspan(1)) {
    if (!cell_of(row, titles).empty()) title = cell_of(row, titles);
    Buffer key;
    text::append_nfc(text::Language().lower_case(title), key);
    const auto [place, is_new] = places.emplace(key.view(), lists.size());
    if (is_new) lists.push_back({row.line, std::string(title)});
    TitledList& list = lists[place->second];
    // Words without quotes round them run on into further cells.
    const std::size_t end = words + 1 == names.size() ? row.cells.size() : words + 1;
    for (std::size_t col = words; col < end; ++col) {
      if (WordList read; has_whole_lists && !read_word_list(cell_of(row, col), read)) {
        std::ranges::move(std::move(read).words(), std::back_inserter(list.words));
      } else {
        list.words.emplace_back(cell_of(row, col));
        if (clues < names.size()) list.clues.emplace_back(cell_of(row, clues));
      }
    }
  }
  return true;
}

/// Whether the first cell is a title by its looks: "Pets" before "cat", or before "CAT".
bool stands_out(std::string_view first, const Views& rest) {
  const auto is_alike = [&](std::string_view other) {
    const Views words = words_in(other);
    return !words.empty() && case_of(words[0]) == case_of(words_in(first)[0]);
  };
  return !words_in(first).empty() && case_of(words_in(first)[0]) != Case::kLower &&
         4 * std::ranges::count_if(rest, is_alike) < std::ssize(rest);
}

/// A list has no gaps, so gaps that run one way show that the lists run the other.
ListsIn direction_of(std::span<const SheetRow> sheet) {
  bool rows_have_gaps = false;
  bool columns_have_gaps = false;
  Views first_row;
  Views first_column;
  Views others;
  for (const SheetRow& row : sheet) {
    for (std::size_t col = 0; col < row.cells.size(); ++col) {
      rows_have_gaps = rows_have_gaps || row.cells[col].empty();
      if (row.cells[col].empty()) continue;
      const bool is_first = &row == sheet.data();
      columns_have_gaps = columns_have_gaps || (!is_first && cell_of((&row)[-1], col).empty());
      if (!is_first || col > 0)
        (is_first ? first_row : col == 0 ? first_column : others).push_back(row.cells[col]);
    }
  }
  const std::string_view corner = sheet[0].cells[0];
  if (first_column.empty() && sheet.size() == 1)
    return stands_out(corner, first_row) ? ListsIn::kRows : ListsIn::kOne;
  if (first_row.empty() && others.empty())
    return stands_out(corner, first_column) || (is_stock_title(corner) && names_words(corner))
               ? ListsIn::kColumns
               : ListsIn::kOne;
  if (heads_rows(sheet[0].cells)) return ListsIn::kRows;
  if (rows_have_gaps != columns_have_gaps)
    return rows_have_gaps ? ListsIn::kColumns : ListsIn::kRows;
  const auto are_titles = [&](const Views& edge) {
    // All of an edge is alike if it holds titles, so a few of it tell.
    const auto few = std::span(edge).first(std::min<std::size_t>(edge.size(), 8));
    return !few.empty() &&
           std::ranges::all_of(few, [&](std::string_view one) { return stands_out(one, others); });
  };
  if (are_titles(first_row) == are_titles(first_column)) return ListsIn::kUnknown;
  return are_titles(first_row) ? ListsIn::kColumns : ListsIn::kRows;
}

/// Such as words with their clues or counts.
bool is_about_one_list(std::string_view text, std::span<const SheetRow> sheet) {
  const auto widest =
      std::ranges::max_element(sheet, {}, [](const SheetRow& row) { return row.cells.size(); });
  const bool has_header =
      std::ranges::any_of(sheet[0].cells, is_word_column) && !heads_rows(sheet[0].cells);
  WordList list;
  return (has_header || widest->cells.size() == 2) && !read_word_list(text, list) &&
         list.entries.has_clues;
}

}  // namespace

Problem read_sheet(std::string_view text, ListsIn where, std::vector<TitledList>& lists,
                   Strings& headings) {
  const Sheet whole = where == ListsIn::kOne ? Sheet() : sheet_in(text);
  if (whole.empty()) return {};
  std::span<const SheetRow> sheet = whole;
  constexpr std::ptrdiff_t kMostHeadings = 3;
  const auto table =
      std::ranges::find_if(sheet, [](const SheetRow& row) { return row.cells.size() > 1; });
  if (table != sheet.end() && table - sheet.begin() <= kMostHeadings) {
    for (; sheet.begin() != table; sheet = sheet.subspan(1)) headings.push_back(sheet[0].cells[0]);
  }
  if (where != ListsIn::kColumns && add_named_columns(sheet, lists)) return {};
  if (where == ListsIn::kUnknown) {
    if (is_about_one_list(text, sheet)) return {};
    where = direction_of(sheet);
  }
  if (where == ListsIn::kRows) add_rows(sheet, lists);
  if (where == ListsIn::kColumns) add_columns(sheet, lists);
  if (where != ListsIn::kUnknown) return {};
  return bad_field(
      "cannot tell where the lists of this table are; give --lists rows or --lists columns, each "
      "with its title first, or --lists one");
}

}  // namespace puzzlemill::importers
