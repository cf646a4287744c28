#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/padded_text.hpp"
#include "base/problem.hpp"

namespace puzzlemill::wordsearch {

/// The size that a job gives for its grid, which a flat list of cells needs. 0 is unknown.
struct StatedSize {
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::size_t side = 0;  ///< Of a square. It counts only for a flat list of just so many cells.
};

/// A grid as it was given. Each row is one string, or a list of cells.
class GridText {
 public:
  struct Row {
    std::uint32_t end;  ///< Of its items.
    bool is_cells;
  };

  void clear() {
    items_.clear();
    rows_.clear();
    is_bare_ = false;
  }

  /// Replaces the rows with the strings that `fill(items)` leaves, and returns what it does.
  template <class Fill>
  bool assign_string_rows(Fill fill) {
    rows_.clear();
    is_bare_ = false;
    return fill(items_);
  }

  /// The same for rows of cells. `fill(items, end_row)` calls `end_row` with the items so far.
  template <class Fill>
  bool assign_cell_rows(Fill fill) {
    rows_.clear();
    is_bare_ = false;
    return fill(items_, [&](std::size_t end) {
      rows_.emplace_back() = {static_cast<std::uint32_t>(end), true};
    });
  }

  void add_string_row(PaddedText row) {
    items_.push_back(row);
    if (!rows_.empty()) end_row(false);
  }

  /// Adds a row of cells, which `add_cells(items)` appends.
  template <class AddCells>
  void add_cell_row(AddCells add_cells) {
    if (rows_.empty()) {
      for (std::uint32_t end = 1; end <= items_.size(); ++end) rows_.push_back({end, false});
    }
    add_cells(items_);
    end_row(true);
  }

  /// Replaces the rows with the lines of a text, less the empty ones at either end. One line with a
  /// stated width is a flat string of cells.
  Problem assign_lines(PaddedText lines, StatedSize stated);

  /// Rows of one cell each are a flat list of cells, if a greater width is stated.
  Problem regroup_if_flat(StatedSize stated) {
    return stated.cols > 1 && is_all_strings() ? regroup(stated) : Problem();
  }

  /// Says that every cell is the grid's own, even if some look like labels.
  void mark_bare() { is_bare_ = true; }
  [[nodiscard]] bool is_bare() const { return is_bare_; }

  [[nodiscard]] bool is_all_strings() const { return rows_.empty(); }
  [[nodiscard]] std::span<const PaddedText> items() const { return items_; }
  [[nodiscard]] std::size_t row_count() const {
    return is_all_strings() ? items_.size() : rows_.size();
  }
  [[nodiscard]] bool is_cells(std::size_t row) const {
    return !is_all_strings() && rows_[row].is_cells;
  }
  [[nodiscard]] std::span<const PaddedText> row(std::size_t row) const {
    if (is_all_strings()) return items().subspan(row, 1);
    const std::size_t start = row == 0 ? 0 : rows_[row - 1].end;
    return items().subspan(start, rows_[row].end - start);
  }

 private:
  Problem regroup(StatedSize stated);
  void end_row(bool is_cells) {
    rows_.push_back({static_cast<std::uint32_t>(items_.size()), is_cells});
  }

  std::vector<PaddedText> items_;
  std::vector<Row> rows_;  ///< Empty while every row is a string.
  bool is_bare_ = false;
};

}  // namespace puzzlemill::wordsearch
