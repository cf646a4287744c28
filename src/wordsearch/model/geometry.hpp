#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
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

inline constexpr std::array<DirectionSet, 9> kDirectionsBySigns = {
    only(kNorthWest), only(kNorth),     only(kNorthEast), only(kWest),     kAllDirections,
    only(kEast),      only(kSouthWest), only(kSouth),     only(kSouthEast)};

/// The one direction that may lead from a square to another, or all if they are the same.
constexpr DirectionSet directions_towards(Square from, Square to) {
  const auto sign = [](int number) { return int{number > 0} - int{number < 0}; };
  return kDirectionsBySigns[3 * sign(to.row - from.row) + sign(to.col - from.col) + 4];
}

/// A square's number in a grid that is laid flat.
using Cell = std::ptrdiff_t;

/// A grid's rows and columns.
struct Extent {
  [[nodiscard]] constexpr bool contains(Square at) const {
    return 0 <= at.row && at.row < rows && 0 <= at.col && at.col < cols;
  }
  /// The square that this one stands for when lines go on across the edges.
  [[nodiscard]] constexpr Square wrapped(Square at) const {
    // Nearly all are less than one turn away, which needs no division and no branch.
    const auto turned = [](int place, int size) {
      return place + (size & -int{place < 0}) - (size & -int{place >= size});
    };
    const Square near = {turned(at.row, rows), turned(at.col, cols)};
    if (contains(near)) [[likely]] {
      return near;
    }
    return {(at.row % rows + rows) % rows, (at.col % cols + cols) % cols};
  }
  /// The cells in one round of a line that goes on across the edges.
  [[nodiscard]] constexpr std::size_t lap(Direction direction) const {
    return static_cast<std::size_t>(kDown[direction] == 0    ? cols
                                    : kRight[direction] == 0 ? rows
                                                             : std::lcm(rows, cols));
  }
  /// The cells in the longest line of a direction.
  [[nodiscard]] constexpr std::size_t longest_line(Direction direction) const {
    const int diagonal = rows < cols ? rows : cols;
    return static_cast<std::size_t>(kDown[direction] == 0    ? cols
                                    : kRight[direction] == 0 ? rows
                                                             : diagonal);
  }
  constexpr bool operator==(const Extent&) const = default;

  int rows = 0;
  int cols = 0;
};

/// Calls `visit` with the first square of every line in a direction.
template <class Visit>
void for_each_line_start(const Extent& grid, Direction direction, Visit visit) {
  const int top = kDown[direction] > 0 ? 0 : grid.rows - 1;
  const int side = kRight[direction] > 0 ? 0 : grid.cols - 1;
  if (kDown[direction] != 0) {
    for (int col = 0; col < grid.cols; ++col) visit(Square{top, col});
  }
  if (kRight[direction] != 0) {
    for (int row = 0; row < grid.rows; ++row) {
      if (kDown[direction] == 0 || row != top) visit(Square{row, side});
    }
  }
}

/// Calls `visit` with one square of every line in a direction, where lines go on across the edges.
template <class Visit>
void for_each_lap_start(const Extent& grid, Direction direction, Visit visit) {
  const int laps = grid.rows * grid.cols / static_cast<int>(grid.lap(direction));
  for (int lap = 0; lap < laps; ++lap)
    visit(kDown[direction] == 0 ? Square{lap, 0} : Square{0, lap});
}

// With rows and columns swapped.
constexpr Square transposed(Square at) { return {at.col, at.row}; }
constexpr Direction transposed(Direction direction) {
  return static_cast<Direction>((kSouth - direction) & 7);
}

}  // namespace puzzlemill::wordsearch
