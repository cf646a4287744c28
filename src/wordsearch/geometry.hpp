#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace puzzlemill::wordsearch {

/// In the order in which matches are reported. The first four run forwards through the grid, and
/// the next four are their opposites.
enum Direction : std::uint8_t {
  kEast,
  kSouthEast,
  kSouth,
  kSouthWest,
  kWest,
  kNorthWest,
  kNorth,
  kNorthEast
};

inline constexpr std::array<Direction, 8> kDirections = {kEast, kSouthEast, kSouth, kSouthWest,
                                                         kWest, kNorthWest, kNorth, kNorthEast};
inline constexpr std::array<Direction, 4> kAxes = {kEast, kSouthEast, kSouth, kSouthWest};
inline constexpr std::array<std::string_view, 8> kDirectionNames = {"E", "SE", "S", "SW",
                                                                    "W", "NW", "N", "NE"};
inline constexpr std::array<int, 8> kDown = {0, 1, 1, 1, 0, -1, -1, -1};
inline constexpr std::array<int, 8> kRight = {1, 1, 0, -1, -1, -1, 0, 1};

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(direction ^ 4); }

/// A direction by its name, in either case.
constexpr std::optional<Direction> direction_named(std::string_view name) {
  for (const Direction direction : kDirections) {
    const std::string_view known = kDirectionNames[direction];
    if (name.size() == known.size() && (name.front() & ~0x20) == known.front() &&
        (name.back() & ~0x20) == known.back()) {
      return direction;
    }
  }
  return std::nullopt;
}

/// A bit for each direction.
using DirectionSet = unsigned;
inline constexpr DirectionSet kAllDirections = 0xFF;

constexpr DirectionSet only(Direction direction) { return 1U << direction; }
constexpr bool has(DirectionSet set, Direction direction) { return (set & only(direction)) != 0; }

/// A row and a column, from 0.
struct Square {
  [[nodiscard]] constexpr Square moved(Direction direction, int steps = 1) const {
    return {row + kDown[direction] * steps, col + kRight[direction] * steps};
  }
  constexpr bool operator==(const Square&) const = default;

  int row = 0;
  int col = 0;
};

/// A square's number: row * stride + column.
using Cell = std::ptrdiff_t;

/// A grid laid flat. The stride exceeds the columns, so every line that leaves the grid at a side
/// lands on a guard cell, and a step in any direction is one addition.
struct Shape {
  /// The side of the largest grid whose bitboard fits a 256-bit register.
  static constexpr int kSmallSide = 16;

  /// Seeded puzzles depend on these strides, so they may never change.
  static constexpr Shape of(std::size_t rows, std::size_t cols) {
    const bool packs = rows <= kSmallSide && cols < kSmallSide;
    return {static_cast<int>(rows), static_cast<int>(cols),
            packs ? kSmallSide : static_cast<int>(cols) + 1};
  }

  [[nodiscard]] constexpr bool is_small() const { return rows <= kSmallSide && cols <= kSmallSide; }
  [[nodiscard]] constexpr Cell size() const { return Cell{rows} * stride; }
  [[nodiscard]] constexpr Cell cell(Square at) const { return Cell{at.row} * stride + at.col; }
  [[nodiscard]] constexpr Cell step(Direction to) const { return cell(Square{}.moved(to)); }

  [[nodiscard]] constexpr Square square(std::uint32_t cell) const {
    const auto width = static_cast<std::uint32_t>(stride);
    const std::uint32_t row = stride == kSmallSide ? cell / kSmallSide : cell / width;
    return {static_cast<int>(row), static_cast<int>(cell - row * width)};
  }
  [[nodiscard]] constexpr bool contains(Square at) const {
    return 0 <= at.row && at.row < rows && 0 <= at.col && at.col < cols;
  }
  /// The square that this one stands for when lines go on across the edges.
  [[nodiscard]] constexpr Square wrapped(Square at) const {
    return {(at.row % rows + rows) % rows, (at.col % cols + cols) % cols};
  }
  /// The cells in the longest line of a direction.
  [[nodiscard]] constexpr std::size_t longest_line(Direction direction) const {
    const int diagonal = rows < cols ? rows : cols;
    return static_cast<std::size_t>(kDown[direction] == 0    ? cols
                                    : kRight[direction] == 0 ? rows
                                                             : diagonal);
  }
  constexpr bool operator==(const Shape&) const = default;

  int rows = 0;
  int cols = 0;
  int stride = 1;
};

/// Calls `visit` with the first square of every line in a direction.
template <class Visit>
void for_each_line_start(const Shape& shape, Direction direction, Visit visit) {
  const int top = kDown[direction] > 0 ? 0 : shape.rows - 1;
  const int side = kRight[direction] > 0 ? 0 : shape.cols - 1;
  if (kDown[direction] != 0) {
    for (int col = 0; col < shape.cols; ++col) visit(Square{top, col});
  }
  if (kRight[direction] != 0) {
    for (int row = 0; row < shape.rows; ++row) {
      if (kDown[direction] == 0 || row != top) visit(Square{row, side});
    }
  }
}

}  // namespace puzzlemill::wordsearch
