#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "wordsearch/model/grid_text.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::wordsearch {

/// A grid whose cells hold any text. A short row ends in empty cells.
class Grid {
 public:
  /// Splits a grid into its cells, by the rules in docs/word-searches.md.
  Problem read(const GridText& given);

  [[nodiscard]] Shape shape() const { return Shape::of(row_starts_.size() - 1, cols_); }

  /// Of all the cells together.
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  [[nodiscard]] PaddedText at(Square square) const {
    const auto row = static_cast<std::size_t>(square.row);
    const std::size_t cell = row_starts_[row] + static_cast<std::size_t>(square.col);
    return cell < row_starts_[row + 1] ? text_of(cell) : PaddedText();
  }

 private:
  friend class RowReader;

  [[nodiscard]] PaddedText text_of(std::size_t cell) const {
    return PaddedText::trust(
        {text_.data() + cell_starts_[cell], cell_starts_[cell + 1] - cell_starts_[cell]});
  }

  Buffer text_;
  std::vector<std::uint32_t> cell_starts_ = {0};
  std::vector<std::uint32_t> row_starts_ = {0};
  std::size_t cols_ = 0;
};

}  // namespace puzzlemill::wordsearch
