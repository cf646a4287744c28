#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::generator {

/// Which squares of a grid are cells, and not holes. It stretches to a grid of any size.
class Outline {
 public:
  static std::span<const std::string_view> names();
  /// Null if there is none of that name.
  static std::shared_ptr<const Outline> named(std::string_view name);

  /// `is_inside` goes row by row. Unless it `is_a_grid`, it is a picture that is finer than cells.
  Outline(Extent extent, std::vector<std::uint8_t> is_inside, bool is_a_grid)
      : extent_(extent), is_inside_(std::move(is_inside)), is_a_grid_(is_a_grid) {}

  /// Whether the middle of a square lies inside, when the outline fills the grid.
  [[nodiscard]] bool has(Square at, Extent grid) const {
    const auto middle = [](std::int64_t place, std::int64_t of_grid, std::int64_t of_outline) {
      return (2 * place + 1) * of_outline / (2 * of_grid);
    };
    // Counting from the nearer side keeps a symmetric outline symmetric.
    const std::int64_t col =
        2 * at.col < grid.cols
            ? middle(at.col, grid.cols, extent_.cols)
            : extent_.cols - 1 - middle(grid.cols - 1 - at.col, grid.cols, extent_.cols);
    return is_inside_[middle(at.row, grid.rows, extent_.rows) * extent_.cols + col] != 0;
  }

  [[nodiscard]] Extent proportions() const { return extent_; }
  [[nodiscard]] std::optional<Extent> own_size() const {
    return is_a_grid_ ? std::optional(extent_) : std::nullopt;
  }

 private:
  Extent extent_;
  std::vector<std::uint8_t> is_inside_;
  bool is_a_grid_;
};

}  // namespace puzzlemill::wordsearch::generator
