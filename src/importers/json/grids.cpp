#include "importers/json/grids.hpp"

#include <algorithm>
#include <cmath>

#include "formats/json/inner_parser.hpp"
#include "importers/json/word_lists.hpp"
#include "text/characters.hpp"
#include "wordsearch/model/grid.hpp"

namespace puzzlemill::importers {
namespace {

using json::Value;

std::size_t number_among(Value object, std::initializer_list<std::string_view> names) {
  const auto member = member_among(object, names);
  const std::int64_t number = member ? member->whole_number().value_or(-1) : -1;
  return number < 0 ? SIZE_MAX : static_cast<std::size_t>(number);
}

/// 0 if it states none.
std::size_t width_in(Value owner) {
  for (const Value object :
       {owner, member_among(owner, {"size", "dimensions", "gridsize"}).value_or(owner)}) {
    const std::size_t cols =
        number_among(object, {"width", "cols", "columns", "ncols", "numcols", "w"});
    if (cols != SIZE_MAX) return cols;
  }
  const std::size_t side = number_among(owner, {"size", "gridsize", "grid_size", "n"});
  return side == SIZE_MAX ? 0 : side;
}

std::optional<std::string_view> cell_in(Value value) {
  if (value.is_null()) return "";
  if (value.is_object()) {
    for (const std::string_view name :
         {"letter", "char", "character", "ch", "value", "text", "letra", "l", "c", "v"}) {
      const auto member = member_among(value, {name});
      if (member && member->is_string()) return cell_in(*member);
    }
  }
  if (!value.is_string() || value.string().size() > 32 || text::count_graphemes(value.string()) > 3)
    return std::nullopt;
  return text::trim(value.string());
}

std::optional<CellRow> cells_in(Value list) {
  CellRow row;
  std::size_t long_cells = 0;
  for (const Value item : list.array()) {
    const auto cell = cell_in(item);
    if (!cell) return std::nullopt;
    row.push_back(*cell);
    long_cells += text::count_graphemes(*cell) > 1 ? 1 : 0;
  }
  return 2 * long_cells <= row.size() && !row.empty() ? std::optional(row) : std::nullopt;
}

std::optional<Cells> cut_flat(const CellRow& cells, std::size_t cols) {
  constexpr std::size_t kSmallestSquare = 4;
  if (cols < 2 || cells.size() % cols != 0) {
    cols = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
    if (cols < kSmallestSquare || cols * cols != cells.size()) return std::nullopt;
  }
  Cells rows(cells.size() / cols);
  for (std::size_t at = 0; at < cells.size(); ++at) rows[at / cols].push_back(cells[at]);
  return rows.size() > 1 ? std::optional(rows) : std::nullopt;
}

/// A flat list in which each cell says where it is.
std::optional<Cells> place_cells(Value list, const CellRow& cells) {
  std::vector<std::pair<std::size_t, std::size_t>> places;
  std::pair<std::size_t, std::size_t> least(SIZE_MAX, SIZE_MAX);
  std::pair<std::size_t, std::size_t> most;
  for (const Value item : list.array()) {
    const auto [row, col] = places.emplace_back(number_among(item, {"row", "y", "r"}),
                                                number_among(item, {"col", "column", "x"}));
    if (std::max(row, col) > cells.size()) return std::nullopt;
    least = {std::min(least.first, row), std::min(least.second, col)};
    most = {std::max(most.first, row), std::max(most.second, col)};
  }
  const std::size_t cols = most.second - least.second + 1;
  const std::size_t area = (most.first - least.first + 1) * cols;
  if (area > 2 * cells.size() || cols == 1 || cols == area) return std::nullopt;
  Views laid(area);
  for (std::size_t at = 0; at < places.size(); ++at)
    laid[(places[at].first - least.first) * cols + places[at].second - least.second] = cells[at];
  CellRow flat;
  for (const std::string_view cell : laid) flat.push_back(cell);
  return cut_flat(flat, cols);
}

/// By the rules of a job's grid.
std::optional<Cells> split_rows(const wordsearch::GridText& text) {
  wordsearch::Grid grid;
  if (text.row_count() < 2 || grid.read(text) || grid.shape().cols < 2) return std::nullopt;
  Cells rows(grid.shape().rows);
  for (wordsearch::Square at; at.row < grid.shape().rows; ++at.row) {
    for (at.col = 0; at.col < grid.shape().cols; ++at.col) rows[at.row].push_back(grid.at(at));
  }
  return rows;
}

/// One row, or rows with a slip, which must end as an error and not be overlooked.
std::optional<Cells> nearly_even_rows(const wordsearch::GridText& text) {
  Cells rows;
  for (const std::string_view line : text.items()) {
    CellRow& row = rows.emplace_back();
    text::for_each_grapheme(line, [&](std::string_view cell) { row.push_back(cell); });
  }
  const auto as_long_as = [&](const CellRow& row) {
    return std::ranges::count(rows, row.size(), &CellRow::size);
  };
  const auto usual = std::max(as_long_as(rows.front()), as_long_as(rows.back()));
  return 2 * usual >= std::ssize(rows) && std::ranges::all_of(text.items(), is_all_letters)
             ? std::optional(rows)
             : std::nullopt;
}

/// A row may be wrapped, as in {"cells": [...]}.
Value unwrapped(Value row) {
  return member_among(row, {"cells", "letters", "row", "line", "columns", "cols", "chars"})
      .value_or(row);
}

}  // namespace

std::optional<Cells> grid_in(std::string_view text, std::size_t cols) {
  const Buffer padded(text::trim_end(text));
  text = padded.view();
  wordsearch::GridText rows;
  if (json::InnerParser::is_a_list(text)) {
    json::InnerParser parser;
    Value list;
    return parser.parse(text, list) ? std::nullopt : grid_in(list, list, true);
  }
  if (text.find('\n') != text.npos)
    return rows.assign_lines(padded.view(), {}) ? std::nullopt : split_rows(rows);
  for (const char mark : {'/', '|', ';', ',', ' '}) {
    rows.clear();
    for (const std::string_view row : split(text, mark)) {
      if (!text::trim(row).empty()) rows.add_string_row(PaddedText::trust(text::trim(row)));
    }
    if (auto cells = split_rows(rows)) return cells;
  }
  CellRow cells;
  for (const Token& token : spaced_tokens(text))
    text::for_each_grapheme(token.text, [&](std::string_view cell) { cells.push_back(cell); });
  const bool is_a_phrase = words_in(text).size() > 1 && words_in(text).size() < cells.size();
  return is_a_phrase || case_of(text) == Case::kTitle ? std::nullopt : cut_flat(cells, cols);
}

std::optional<Cells> grid_in(Value value, Value owner, bool is_named) {
  if (value.is_string()) return is_named ? grid_in(value.string(), width_in(owner)) : std::nullopt;
  if (!value.is_array() || value.array().size() < (is_named ? 1U : 2U)) return std::nullopt;
  if (const auto flat = cells_in(value)) {
    if (!is_named) return std::nullopt;
    const auto placed = place_cells(value, *flat);
    return placed ? placed : cut_flat(*flat, width_in(owner));
  }
  Cells rows;
  wordsearch::GridText lines;
  for (const Value item : value.array()) {
    const Value row = unwrapped(item);
    auto cells = row.is_array() ? cells_in(row) : std::nullopt;
    if (cells) {
      rows.push_back(std::move(*cells));
    } else if (row.is_string()) {
      lines.add_string_row(row.string());
    } else {
      return std::nullopt;
    }
  }
  if (rows.empty()) {
    const auto even = split_rows(lines);
    return even || !is_named ? even : nearly_even_rows(lines);
  }
  const bool is_even = std::ranges::count(rows, rows[0].size(), &CellRow::size) == std::ssize(rows);
  return lines.row_count() == 0 && (is_named || is_even) ? std::optional(rows) : std::nullopt;
}

}  // namespace puzzlemill::importers
