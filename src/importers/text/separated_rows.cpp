#include "importers/text/separated_rows.hpp"

#include <algorithm>
#include <functional>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"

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

/// Such as "Qu" or Catalan's "L·L".
constexpr std::size_t kLongestCell = 3;

/// In columns, between a token and the one before.
std::size_t gap_before(const Tokens& tokens, std::size_t at, bool spaced) {
  return tokens[at].column - tokens[at - 1].column - (spaced ? tokens[at - 1].size : 1);
}

/// How many tokens come before a wider gap that single cells follow.
std::size_t words_to_the_left(const Tokens& tokens, bool spaced) {
  constexpr std::size_t kMostWords = 6;
  for (std::size_t at = 1; at <= kMostWords && at + 2 < tokens.size(); ++at) {
    const Token& word = tokens[at - 1];
    if (word.size < 2 || is_numbered(word) || !has_letter(word.text)) {
      if (at > 1 || word.size == 1) return 0;
      continue;
    }
    const bool is_set_off =
        gap_before(tokens, at, spaced) > gap_before(tokens, at + 1, spaced) + (spaced ? 1 : 0) ||
        (!spaced && word.size > kLongestCell);
    if (is_set_off && tokens[at].size == 1 && tokens[at + 1].size == 1 && tokens[at + 2].size == 1)
      return at;
  }
  return 0;
}

/// How many tokens come before words to the right.
std::size_t cells_before_words(const Tokens& tokens, bool spaced) {
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool is_set_off = gap_before(tokens, at, spaced) > gap_before(tokens, at - 1, spaced);
    const std::size_t next_size = at + 1 < tokens.size() ? tokens[at + 1].size : 0;
    const bool may_be_a_cell = token.size == 1 || (token.size == 2 && next_size == 1);
    const bool starts_a_word =
        !may_be_a_cell || (spaced && is_ornament(token.text) && next_size > 2);
    const bool is_last = at + 1 == tokens.size() || tokens[at + 1].size > 1;
    const bool is_no_cell = !spaced && at > 2 && !is_numbered(token) &&
                            (token.size > kLongestCell || (token.size == kLongestCell && is_last));
    if ((is_set_off && starts_a_word && (at > 2 || !spaced) &&
         (spaced || !is_number(token.text) || !is_last)) ||
        is_no_cell)
      return at;
  }
  return tokens.size();
}

}  // namespace

Tokens SeparatedRows::tokens_of(std::size_t line, std::size_t most) {
  if (separator_ == kBlanks) return spaced_tokens(lines_[line], most);
  Tokens tokens = delimited_tokens(lines_[line], separator_, scratch_);
  tokens.resize(std::min(most, tokens.size()));
  return tokens;
}

Tokens SeparatedRows::cells_of(const Row& row, std::size_t most) {
  Tokens cells = tokens_of(row.line, std::min(most, row.cells) + row.skipped);
  cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(row.skipped));
  return cells;
}

std::optional<Row> SeparatedRows::read(std::size_t line) {
  const bool spaced = separator_ == kBlanks;
  if (!spaced && lines_[line].find(separator_) == std::string_view::npos) return std::nullopt;
  if (spaced && is_all_letters(lines_[line])) return std::nullopt;
  Tokens cells = tokens_of(line, SIZE_MAX);
  const std::size_t tokens = cells.size();
  const std::size_t skipped = words_to_the_left(cells, spaced);
  cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(skipped));
  cells.resize(cells_before_words(cells, spaced));
  std::size_t long_cells = 0;
  for (const Token& cell : cells) {
    if (cell.size == 1 || (&cell == cells.data() && is_numbered(cell))) continue;
    if (cell.size > kLongestCell && !is_number(cell.text)) return std::nullopt;
    ++long_cells;
  }
  // A single cell is a row only as the tip of a shape.
  const bool is_row = cells.size() > 1 || (cells.size() == 1 && (!spaced || cells[0].column > 0));
  if (!is_row || (3 * long_cells > cells.size() && !counts_up(cells))) return std::nullopt;
  return Row{line, cells.size(), skipped, cells.size() < tokens};
}

void SeparatedRows::align(std::span<Row> rows) {
  if (separator_ == kBlanks || std::ranges::none_of(rows, &Row::has_beside)) return;
  std::vector<std::size_t> ends;
  std::vector<bool> is_filled;
  for (const Row& row : rows) {
    const Tokens cells = cells_of(row);
    ends.push_back(cells.back().column + 1);
    if (is_filled.size() < ends.back()) is_filled.resize(ends.back());
    for (const Token& cell : cells) is_filled[cell.column] = true;
  }
  // The grid ends at a column that is empty all the way down, or else where its widest rows do.
  const auto gap = std::find(std::ranges::find(is_filled, true), is_filled.end(), false);
  std::ranges::sort(ends);
  const auto end = static_cast<std::size_t>(gap - is_filled.begin());
  const std::size_t usual = std::min(end, ends[ends.size() / 2]);
  for (Row& row : rows) {
    const Tokens all = tokens_of(row.line, SIZE_MAX);
    const auto is_a_cell = [&](const Token& token) {
      return token.column < (token.size == 1 ? end : usual) && token.size <= kLongestCell;
    };
    const auto first = all.begin() + static_cast<std::ptrdiff_t>(row.skipped);
    const auto last = std::find_if_not(first + 1, all.end(), is_a_cell);
    row.cells = static_cast<std::size_t>(last - first);
    row.has_beside = row.has_beside || last != all.end();
  }
}

std::string SeparatedRows::beside(const Row& row, std::size_t left, std::size_t right) {
  const std::string_view line = lines_[row.line];
  if (separator_ != kBlanks) {
    Strings fields = fields_of(line, separator_);
    const auto at = [&](std::size_t col) {
      return fields.begin() + static_cast<std::ptrdiff_t>(std::min(col, fields.size()));
    };
    fields.erase(at(left), at(right));
    return join(fields, "\t", as_field);
  }
  const Tokens all = spaced_tokens(line);
  const std::string_view last = all[row.skipped + row.cells - 1].text;
  const std::string_view before(line.data(), all[row.skipped].text.data());
  const std::string_view after(last.data() + last.size(), line.data() + line.size());
  const auto words_of = [](std::string_view side) {
    const std::size_t start = side.find_first_not_of(" \t|]'\",;");
    const std::string_view words =
        start == side.npos ? "" : side.substr(start, side.find_last_not_of(" \t|[") + 1 - start);
    return has_letter(words) && words.size() > 1 ? words : "";
  };
  const bool has_words_before = row.skipped > 1 || (row.skipped == 1 && !is_numbered(all[0]));
  return std::string(
      text::trim(fmt::format("{}  {}", has_words_before ? words_of(before) : "", words_of(after))));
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
    ++row.skipped;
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
