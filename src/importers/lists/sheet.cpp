#include "importers/lists/sheet.hpp"

#include <algorithm>
#include <unordered_map>

#include "importers/lines/page.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/word_list.hpp"
#include "text/fold.hpp"
#include "text/language.hpp"
#include "text/printable.hpp"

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
  if (cells.size() < 3) return false;
  const bool is_numbered = !numbers_in(cells[1]).empty() && is_stock_title(cells[1]);
  return (is_title_column(cells[0]) || (is_numbered && !names_words(cells[0]))) &&
         std::ranges::all_of(std::span(cells).subspan(1), names_words);
}

/// Drops a first column that only counts the rows below a header.
void drop_row_numbers(std::span<SheetRow> sheet) {
  const std::string& name = sheet[0].cells[0];
  if (sheet.size() < 3 || is_title_column(name) || !(name.empty() || is_other_column(name))) return;
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    const Strings& cells = sheet[at].cells;
    if (cells.size() < 2 ||
        (at > 0 && (has_letter(cells[0]) || numbers_in(cells[0]) != std::vector{at})))
      return;
  }
  for (SheetRow& row : sheet) row.cells.erase(row.cells.begin());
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

/// A table with columns of titles and of words, and perhaps of clues, that are named so. A row has
/// one word, or under "words" all of a list. A title holds until the next.
class NamedColumns {
 public:
  explicit NamedColumns(const Strings& names) : names_(names) {}

  [[nodiscard]] bool are_there() const {
    return titles_ < names_.size() && words_ < names_.size() && !heads_rows(names_);
  }

  void add(std::span<const SheetRow> rows, std::vector<TitledList>& lists, Strings& notices) {
    std::optional<std::size_t> place;
    for (const SheetRow& row : rows) {
      if (!place || !cell_of(row, titles_).empty()) place = place_of(row, lists);
      add_words(row, lists[*place]);
    }
    if (Views others; !has_whole_lists_) {
      for (std::size_t col = 0; col < names_.size(); ++col) {
        if (is_another(col)) others.push_back(names_[col]);
      }
      if (!others.empty()) notices.push_back("left out what is under " + text::quoted_few(others));
    }
  }

 private:
  std::size_t column_of(bool (*is_it)(std::string_view)) const {
    return static_cast<std::size_t>(std::ranges::find_if(names_, is_it) - names_.begin());
  }
  [[nodiscard]] bool is_another(std::size_t col) const {
    return col != titles_ && col != words_ && col != clues_ && !names_[col].empty();
  }

  /// Of the list with a row's title, which is added if it is new. Under "Week", 3 is "Week 3".
  std::size_t place_of(const SheetRow& row, std::vector<TitledList>& lists) {
    const std::string_view title = cell_of(row, titles_);
    Buffer key;
    text::append_nfc(text::Language().lower_case(title), key);
    const auto [place, is_new] = places_.emplace(key.view(), lists.size());
    if (!is_new) return place->second;
    const bool counts = is_number(title) && !mentions(names_[titles_], {"title", "theme", "topic"});
    lists.push_back({row.line, fmt::format("{}{}", counts ? names_[titles_] + ' ' : "", title)});
    for (std::size_t col = 0; has_whole_lists_ && col < std::min(names_.size(), row.cells.size());
         ++col) {
      if (is_another(col) && !row.cells[col].empty())
        lists.back().other_cells.emplace_back(names_[col], row.cells[col]);
    }
    return place->second;
  }

  void add_words(const SheetRow& row, TitledList& list) const {
    // Words without quotes round them run on into further cells.
    const std::size_t end = words_ + 1 == names_.size() ? row.cells.size() : words_ + 1;
    for (std::size_t col = words_; col < end; ++col) {
      if (WordList read; has_whole_lists_ && !read_word_list(cell_of(row, col), read)) {
        std::ranges::move(std::move(read).words(), std::back_inserter(list.words));
      } else {
        list.words.emplace_back(cell_of(row, col));
        if (clues_ < names_.size()) list.clues.emplace_back(cell_of(row, clues_));
      }
    }
  }

  const Strings& names_;
  std::size_t titles_ = column_of(is_title_column);
  std::size_t words_ = column_of(is_word_column);
  std::size_t clues_ = column_of(is_clue_column);
  bool has_whole_lists_ = clues_ == names_.size() && words_ < names_.size() &&
                          !ascii_lower_case(names_[words_]).ends_with("word");
  std::unordered_map<std::string, std::size_t> places_;
};

/// Whether the first cell is a title by its looks: "Pets" before "cat", or before "CAT".
bool stands_out(std::string_view first, const Views& rest) {
  const auto case_at_start = [](std::string_view cell) {
    const Views words = words_in(cell);
    return words.empty() ? std::nullopt : std::optional(case_of(words[0]));
  };
  const std::optional<Case> own = case_at_start(first);
  return own && own != Case::kLower &&
         4 * std::ranges::count(rest, own, case_at_start) < std::ssize(rest);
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
  if ((!has_header && widest->cells.size() != 2) || read_word_list(text, list)) return false;
  // Numbers that only count the rows may stand beside two lists.
  return list.entries.has_clues &&
         (has_header || !list.entries.clues.empty() || list.entries.words.size() <= sheet.size());
}

}  // namespace

Problem read_sheet(std::string_view text, ListsIn where, std::vector<TitledList>& lists,
                   Strings& notices) {
  Sheet whole = where == ListsIn::kOne ? Sheet() : sheet_in(text);
  if (whole.empty()) return {};
  std::span<SheetRow> sheet = whole;
  constexpr std::ptrdiff_t kMostHeadings = 3;
  const auto table =
      std::ranges::find_if(sheet, [](const SheetRow& row) { return row.cells.size() > 1; });
  if (table != sheet.end() && table != sheet.begin() && table - sheet.begin() <= kMostHeadings) {
    Views headings;
    for (; sheet.begin() != table; sheet = sheet.subspan(1)) headings.push_back(sheet[0].cells[0]);
    notices.push_back(fmt::format("left out {} above its table", text::quoted_few(headings)));
  }
  drop_row_numbers(sheet);
  const Strings& first = sheet[0].cells;
  const auto is_a_name = [](std::string_view cell) {
    return is_title_column(cell) || is_word_column(cell) || is_other_column(cell);
  };
  if (NamedColumns named(first);
      named.are_there() && (where == ListsIn::kUnknown ||
                            (where == ListsIn::kRows && std::ranges::all_of(first, is_a_name)))) {
    named.add(sheet.subspan(1), lists, notices);
    return {};
  }
  const bool is_guessed = where == ListsIn::kUnknown;
  if (is_guessed && is_about_one_list(text, sheet)) return {};
  if (is_guessed) where = direction_of(sheet);
  if (where == ListsIn::kRows) add_rows(sheet, lists);
  if (where == ListsIn::kColumns) add_columns(sheet, lists);
  if (is_guessed && lists.size() == 1 && !is_stock_title(lists[0].title)) {
    notices.push_back(fmt::format("took {} for its title; with --lists one it is a word",
                                  text::quoted(lists[0].title)));
  }
  if (where != ListsIn::kUnknown) return {};
  return bad_field(
      "cannot tell where the lists of this table are; give --lists rows or --lists columns, each "
      "with its title first, or --lists one, or name its columns, as in word,clue");
}

}  // namespace puzzlemill::importers
