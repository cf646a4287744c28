#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch {

/// What a step in each direction adds to a cell's number.
using Steps = std::array<std::int32_t, 8>;

/// A grid laid flat for the search. The stride exceeds the columns, so every line that leaves the
/// grid at a side lands on a guard cell, and a step in any direction is one addition.
struct Shape : Extent {
  /// The side of the largest grid whose bitboard fits a 256-bit register.
  static constexpr int kSmallSide = 16;

  static constexpr Shape of(std::size_t rows, std::size_t cols) {
    const bool packs = rows <= kSmallSide && cols < kSmallSide;
    return {{static_cast<int>(rows), static_cast<int>(cols)},
            packs ? kSmallSide : static_cast<int>(cols) + 1};
  }

  [[nodiscard]] constexpr bool is_small() const { return rows <= kSmallSide && cols <= kSmallSide; }
  [[nodiscard]] constexpr Cell size() const { return Cell{rows} * stride; }
  [[nodiscard]] constexpr Cell cell(Square at) const { return Cell{at.row} * stride + at.col; }
  [[nodiscard]] constexpr Cell step(Direction to) const { return cell(Square{}.moved(to)); }
  [[nodiscard]] constexpr Steps steps() const {
    return {1, stride + 1, stride, stride - 1, -1, -stride - 1, -stride, 1 - stride};
  }

  /// Of the step from a cell to its neighbour.
  [[nodiscard]] constexpr Direction direction_between(Cell from, Cell to) const {
    const int down = int{to - from > 1} - int{to - from < -1};
    const int right = static_cast<int>(to - from) - down * stride;
    return static_cast<Direction>(std::countr_zero(kDirectionsBySigns[3 * down + right + 4]));
  }

  [[nodiscard]] constexpr Square square(std::uint32_t cell) const {
    const auto width = static_cast<std::uint32_t>(stride);
    const std::uint32_t row = stride == kSmallSide ? cell / kSmallSide : cell / width;
    return {static_cast<int>(row), static_cast<int>(cell - row * width)};
  }
  constexpr bool operator==(const Shape&) const = default;

  int stride = 1;
};

}  // namespace puzzlemill::wordsearch
