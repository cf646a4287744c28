#include <algorithm>
#include <functional>
#include <optional>

#include "base/strings.hpp"
#include "text/fold.hpp"
#include "wordsearch/layout/block.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

constexpr char kBlanks = ' ';

struct Row {
  std::size_t line;
  Tokens cells;  ///< The first may be a label.
  std::string beside;
};
using Rows = std::vector<Row>;

/// Such as "7", "07:" or "R7".
bool is_numbered(const Token& token) {
  return token.size <= 5 && numbers_in(token.text).size() == 1;
}

template <class Test>
bool all_cells(const Row& row, Test test) {
  return std::ranges::all_of(row.cells, [&](const Token& cell) { return test(cell); });
}

/// Whether labels count up by one: 0 1 2, C08 C09 C10, 8 9 0 1, or A B C.
bool counts_up(const Tokens& labels) {
  const auto follows = [](const Token& a, const Token& b) {
    if (is_numbered(a) && is_numbered(b))
      return (numbers_in(a.text)[0] + 1) % 10 == numbers_in(b.text)[0] % 10;
    return a.text.size() == 1 && b.text.size() == 1 && a.text[0] + 1 == b.text[0];
  };
  return labels.size() > 1 &&
         std::ranges::adjacent_find(labels, std::not_fn(follows)) == labels.end();
}

std::optional<Row> read_row(std::string_view line, std::size_t number, char separator) {
  const bool spaced = separator == kBlanks;
  if (!spaced && line.find(separator) == std::string_view::npos) return std::nullopt;
  Row row = {number, spaced ? spaced_tokens(line) : delimited_tokens(line, separator), ""};
  Tokens& cells = row.cells;
  for (std::size_t at = 3; at < cells.size(); ++at) {
    const auto gap = [&](std::size_t to) {
      return cells[to].column - cells[to - 1].column - cells[to - 1].size;
    };
    if (spaced ? cells[at].size < 2 || gap(at) <= gap(at - 1)
               : cells[at].size < 3 || is_numbered(cells[at]))
      continue;
    row.beside = join(std::span(cells).subspan(at), spaced ? " " : ",",
                      [](const Token& token) { return token.text; });
    cells.resize(at);
  }
  std::size_t long_cells = 0;
  for (const Token& cell : cells) {
    if (cell.size == 1 || (&cell == cells.data() && is_numbered(cell))) continue;
    if (cell.size > 2 && !is_number(cell.text)) return std::nullopt;
    ++long_cells;
  }
  // A single cell is a row only as the tip of a shape.
  const bool is_row = cells.size() > 1 || (cells.size() == 1 && (!spaced || cells[0].column > 0));
  if (!is_row || (3 * long_cells > cells.size() && !counts_up(cells))) return std::nullopt;
  return row;
}

/// Drops column labels, row labels, and size lines or rulers that touch the grid.
void drop_margins(Rows& rows) {
  const auto is_numeric = [](const Row& row) { return all_cells(row, is_numbered); };
  const auto is_ruler = [](const Row& row) {
    return all_cells(row, [](const Token& cell) { return is_ornament(cell.text); });
  };
  const bool has_letters =
      !std::ranges::all_of(rows, [&](const Row& row) { return is_numeric(row) || is_ruler(row); });
  const std::size_t usual = rows[rows.size() / 2].cells.size();
  const auto is_margin = [&](const Row& row) {
    const bool is_size = row.cells.size() == 3 && is_numbered(row.cells[0]) &&
                         is_numbered(row.cells[2]) && usual != 3;
    const bool fits = row.cells.size() == usual;
    return is_size || (is_numeric(row) && (has_letters || !fits)) || (is_ruler(row) && !fits);
  };
  bool had_header = false;
  for (; rows.size() > 1 && is_margin(rows[0]); rows.erase(rows.begin()))
    had_header = had_header || counts_up(rows[0].cells);
  while (rows.size() > 1 && is_margin(rows.back())) rows.pop_back();

  const auto labels_from = [&](std::size_t first) {
    Tokens labels;
    for (const Row& row : std::span(rows).subspan(first)) labels.push_back(row.cells[0]);
    return counts_up(labels) && (had_header || (has_letters && is_numbered(labels[0])));
  };
  if (rows.size() > 2 && counts_up(rows[0].cells) && rows[0].cells.size() + 1 == usual &&
      labels_from(1)) {
    rows.erase(rows.begin());
  } else if (rows.size() > 3 &&
             std::ranges::equal(rows[0].cells, rows.back().cells, {}, &Token::text, &Token::text) &&
             counts_up(rows[0].cells) && rows[0].cells.size() < usual) {
    rows = {rows.begin() + 1, rows.end() - 1};
  }
  if (!labels_from(0)) return;
  for (Row& row : rows) {
    const bool repeats = row.cells.size() > 2 && is_numbered(row.cells[0]) && has_letters &&
                         row.cells.back().text == row.cells[0].text;
    if (repeats) row.cells.pop_back();
    row.cells.erase(row.cells.begin());
  }
}

/// Puts cells in their columns. A gap that lines up with none is a slip of the typist's.
Cells lay_out(const Rows& rows, char separator) {
  std::size_t indent = SIZE_MAX;
  std::size_t pitch = separator == kBlanks ? SIZE_MAX : 1;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      indent = std::min(indent, row.cells[at].column);
      if (at > 0) pitch = std::min(pitch, row.cells[at].column - row.cells[at - 1].column);
    }
  }
  // Equally full rows between blanks have no holes, however their labels pushed them about.
  const bool is_full = separator == kBlanks && std::ranges::all_of(rows, [&](const Row& row) {
                         return row.cells.size() == rows[0].cells.size();
                       });
  Cells cells;
  for (const Row& row : rows) {
    Strings& laid = cells.emplace_back();
    std::size_t expected = indent;
    for (const Token& cell : row.cells) {
      if (!is_full && cell.column > expected && (cell.column - expected) % pitch == 0 &&
          (cell.column - indent) % pitch == 0) {
        laid.resize(laid.size() + (cell.column - expected) / pitch);
      }
      laid.push_back(cell.text);
      expected = cell.column + pitch;
    }
  }
  return cells;
}

/// A row of a table that ends in empty fields ends in holes.
void restore_empty_fields(Lines lines, const Rows& rows, char separator, Cells& cells) {
  const std::size_t cols = std::ranges::max(cells, {}, &Strings::size).size();
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto fields =
        static_cast<std::size_t>(std::ranges::count(lines[rows[at].line], separator)) + 1;
    const std::size_t used = rows[at].cells.empty() ? 0 : rows[at].cells.back().column + 1;
    cells[at].resize(std::min(cols, cells[at].size() + fields - used));
  }
}

std::optional<Block> block_of(Lines lines, Rows rows, char separator) {
  const std::size_t top = rows[0].line;
  drop_margins(rows);
  const auto wide =
      std::ranges::count_if(rows, [](const Row& row) { return row.cells.size() > 1; });
  const bool has_content = std::ranges::any_of(rows, [](const Row& row) {
    return !all_cells(row, [](const Token& cell) { return text::folded(cell.text).empty(); });
  });
  if (wide == 0 || !has_content) return std::nullopt;
  Block block = {rows[0].line, rows.back().line + 1, lay_out(rows, separator), wide > 1, {}};
  if (separator != kBlanks) restore_empty_fields(lines, rows, separator, block.rows);
  pad_if_shaped(block.rows);
  block.lines_of_labels = block.first - top;
  for (const Row& row : rows) {
    if (!row.beside.empty()) block.beside.push_back(row.beside);
  }
  return block;
}

/// Rows belong together across a table's rulers, or across blank lines if each row has one after
/// it.
bool goes_on(Lines lines, const Rows& rows, std::size_t line) {
  const std::size_t last = rows.back().line;
  if (line == last + 1) return true;
  if (line > last + 2 || !is_ornament(lines[last + 1])) return false;
  const std::string& between = lines[last + 1];
  const bool is_ruler =
      between.find("--") != std::string::npos || between.find("─") != std::string::npos;
  return is_ruler || rows.size() == 1 || rows[rows.size() - 2].line + 2 == last;
}

/// A stray blank line splits a grid into parts that are equally wide and unlike whole grids.
void join_split_grids(Lines lines, std::vector<Rows>& groups) {
  for (std::size_t at = 1; at < groups.size(); ++at) {
    Rows& above = groups[at - 1];
    Rows& below = groups[at];
    const std::size_t cols = above.back().cells.size();
    const std::size_t rows = above.size() + below.size();
    const auto between =
        lines.subspan(above.back().line + 1, below[0].line - above.back().line - 1);
    const bool is_one = rows == cols || std::min(above.size(), below.size()) == 1 ||
                        (above.size() != below.size() && 2 * rows <= 3 * cols);
    if (is_one && below[0].cells.size() == cols && std::ranges::all_of(between, is_ornament)) {
      below.insert(below.begin(), above.begin(), above.end());
      above.clear();
    }
  }
  std::erase_if(groups, [](const Rows& rows) { return rows.empty(); });
}

}  // namespace

std::vector<Block> separated_blocks(Lines lines) {
  std::vector<Block> blocks;
  for (const char separator : {',', ';', '\t', '|', kBlanks}) {
    std::vector<Rows> groups;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      std::optional<Row> row = read_row(lines[line], line, separator);
      if (!row || (is_ornament(lines[line]) && lines[line].find("--") != std::string::npos &&
                   separator == '|'))
        continue;
      if (groups.empty() || !goes_on(lines, groups.back(), line)) groups.emplace_back();
      groups.back().push_back(std::move(*row));
    }
    join_split_grids(lines, groups);
    for (Rows& rows : groups) {
      std::optional<Block> block = block_of(lines, std::move(rows), separator);
      if (block) blocks.push_back(std::move(*block));
    }
  }
  return blocks;
}

}  // namespace puzzlemill::wordsearch::layout
