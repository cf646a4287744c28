#include "importers/text/separated_rows.hpp"

#include <algorithm>
#include <functional>

#include "base/strings.hpp"

namespace puzzlemill::importers {
namespace {

using Row = SeparatedRow;

/// Such as "7", "07:" or "R7".
bool is_numbered(const Token& token) {
  return token.size <= 5 && numbers_in(token.text).size() == 1;
}

/// As in 0 1 2, C08 C09 C10, 8 9 0 1, or A B C.
bool follows(const Token& a, const Token& b) {
  if (is_numbered(a) && is_numbered(b))
    return (numbers_in(a.text)[0] + 1) % 10 == numbers_in(b.text)[0] % 10;
  return a.text.size() == 1 && b.text.size() == 1 && a.text[0] + 1 == b.text[0];
}

bool counts_up(const Tokens& labels) {
  return labels.size() > 1 &&
         std::ranges::adjacent_find(labels, std::not_fn(follows)) == labels.end();
}

}  // namespace

Tokens SeparatedRows::tokens_of(std::size_t line, std::size_t most) {
  if (separator_ == kBlanks) return spaced_tokens(lines_[line], most);
  Tokens tokens = delimited_tokens(lines_[line], separator_, scratch_);
  tokens.resize(std::min(most, tokens.size()));
  return tokens;
}

Tokens SeparatedRows::cells_of(const Row& row, std::size_t most) {
  Tokens cells = tokens_of(row.line, std::min(most, row.cells) + (row.has_label ? 1 : 0));
  if (row.has_label) cells.erase(cells.begin());
  return cells;
}

std::optional<Row> SeparatedRows::read(std::size_t line) {
  const bool spaced = separator_ == kBlanks;
  if (!spaced && lines_[line].find(separator_) == std::string_view::npos) return std::nullopt;
  if (spaced && is_all_letters(lines_[line])) return std::nullopt;
  Tokens cells = tokens_of(line, SIZE_MAX);
  std::string beside;
  for (std::size_t at = 3; at < cells.size(); ++at) {
    const auto gap = [&](std::size_t to) {
      return cells[to].column - cells[to - 1].column - cells[to - 1].size;
    };
    if (spaced ? cells[at].size < 2 || gap(at) <= gap(at - 1)
               : cells[at].size < 3 || is_numbered(cells[at]))
      continue;
    beside = join(std::span(cells).subspan(at), spaced ? " " : ",",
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
  return Row{line, cells.size(), false, std::move(beside)};
}

bool SeparatedRows::labels_count_up(std::span<const Row> rows) {
  const auto is_out_of_step = [&](const Row& above, const Row& below) {
    Token first = cells_of(above, 1)[0];
    const std::string text(first.text);
    first.text = text;
    return !follows(first, cells_of(below, 1)[0]);
  };
  return rows.size() > 1 && std::ranges::adjacent_find(rows, is_out_of_step) == rows.end();
}

void SeparatedRows::drop_labels(std::span<Row> rows, bool may_repeat) {
  for (Row& row : rows) {
    const Tokens cells = cells_of(row);
    const bool repeats = may_repeat && cells.size() > 2 && is_numbered(cells[0]) &&
                         cells.back().text == cells[0].text;
    row.cells -= repeats ? 2 : 1;
    row.has_label = true;
  }
}

std::span<Row> SeparatedRows::without_margins(std::span<Row> rows) {
  const auto is_numeric = [&](const Row& row) {
    return std::ranges::all_of(cells_of(row), is_numbered);
  };
  const auto is_ruler = [&](const Row& row) {
    return std::ranges::all_of(cells_of(row), is_ornament, &Token::text);
  };
  const bool has_letters =
      !std::ranges::all_of(rows, [&](const Row& row) { return is_numeric(row) || is_ruler(row); });
  const std::size_t usual = rows[rows.size() / 2].cells;
  const auto is_margin = [&](const Row& row) {
    if (row.cells == usual) return has_letters && is_numeric(row);
    const Tokens cells = cells_of(row);
    const bool is_size = cells.size() == 3 && is_numbered(cells[0]) && is_numbered(cells[2]);
    return is_size || is_numeric(row) || is_ruler(row);
  };
  bool had_header = false;
  for (; rows.size() > 1 && is_margin(rows[0]); rows = rows.subspan(1))
    had_header = had_header || counts_up(cells_of(rows[0]));
  while (rows.size() > 1 && is_margin(rows.back())) rows = rows.first(rows.size() - 1);

  const auto have_labels = [&](std::span<const Row> some) {
    return labels_count_up(some) &&
           (had_header || (has_letters && is_numbered(cells_of(some[0], 1)[0])));
  };
  const auto text_of = [&](const Row& row) {
    return join(cells_of(row), "\n", [](const Token& cell) { return cell.text; });
  };
  const bool starts_with_labels = rows[0].cells < usual && counts_up(cells_of(rows[0]));
  if (starts_with_labels && rows.size() > 2 && rows[0].cells + 1 == usual &&
      have_labels(rows.subspan(1))) {
    rows = rows.subspan(1);
  } else if (starts_with_labels && rows.size() > 3 && text_of(rows[0]) == text_of(rows.back())) {
    rows = rows.subspan(1, rows.size() - 2);
  }
  if (have_labels(rows)) drop_labels(rows, has_letters);
  return rows;
}

}  // namespace puzzlemill::importers
