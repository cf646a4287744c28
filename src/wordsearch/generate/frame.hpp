#pragma once

#include <cstddef>

#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::generator {

/// How the generator numbers its cells: row by row, with at least one guard cell after each row.
/// Guard cells use up random draws, so these strides may never change. The search has its own.
struct Frame : Extent {
  static constexpr Frame of(std::size_t rows, std::size_t cols) {
    constexpr std::size_t kWindowSide = 16;
    const bool fits_a_window = rows <= kWindowSide && cols < kWindowSide;
    return {{static_cast<int>(rows), static_cast<int>(cols)},
            static_cast<Cell>(fits_a_window ? kWindowSide : cols + 1)};
  }

  [[nodiscard]] constexpr Cell size() const { return rows * stride; }
  [[nodiscard]] constexpr Cell cell(Square at) const { return at.row * stride + at.col; }
  [[nodiscard]] constexpr Cell step(Direction to) const { return cell(Square{}.moved(to)); }
  [[nodiscard]] constexpr Square square(Cell cell) const {
    return {static_cast<int>(cell / stride), static_cast<int>(cell % stride)};
  }

  Cell stride = 1;
};

}  // namespace puzzlemill::wordsearch::generator
