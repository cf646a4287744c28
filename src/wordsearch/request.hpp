#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/limits.hpp"
#include "base/padded_text.hpp"
#include "text/fold.hpp"
#include "wordsearch/geometry.hpp"

namespace puzzlemill::wordsearch {

struct Options {
  text::Folding folding;
  DirectionSet directions = kAllDirections;
  std::uint32_t base = 1;
  bool count = false;
  bool wrap = false;
  bool leftover = false;
  bool marks_cells = false;  ///< For reports and pictures: split the cells, and note the covered.
  std::size_t max_matches = limits::kDefaultMatches;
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
  }

  /// Replaces the rows with the strings that `fill(items)` leaves, and returns what it does.
  template <class Fill>
  bool assign_string_rows(Fill fill) {
    rows_.clear();
    return fill(items_);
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

  /// Adds a row for each line, but not for empty lines at either end.
  void add_lines(PaddedText lines);

  /// Makes rows of `width` cells of what were rows of one string each.
  void regroup(std::size_t width);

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
  void end_row(bool is_cells) {
    rows_.push_back({static_cast<std::uint32_t>(items_.size()), is_cells});
  }

  std::vector<PaddedText> items_;
  std::vector<Row> rows_;  ///< Empty while every row is a string.
};

/// A claim that a word runs between two places, which count from the options' base.
struct Answer {
  PaddedText word;
  Square start;
  Square end;
};

/// A word search to solve. Its texts belong to the caller.
struct Request {
  GridText grid;
  std::vector<PaddedText> words;
  bool has_words = false;  ///< Without a list, the dictionary is searched.
  std::vector<Answer> answers;
  bool has_answers = false;
  Options options;
};

}  // namespace puzzlemill::wordsearch
