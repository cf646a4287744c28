#include "wordsearch/encode/repeated_board.hpp"

#include <algorithm>

#include "base/bytes16.hpp"
#include "base/limits.hpp"

namespace puzzlemill::wordsearch {

bool RepeatedBoard::repeat(const Board& board, std::size_t longest_word) {
  const Shape shape = board.shape();
  if (shape.rows < 3 || shape.cols < 3) return false;
  const std::size_t more = std::clamp<std::size_t>(longest_word, 1, shape.lap(kSouthEast)) - 1;
  const auto width = static_cast<std::size_t>(shape.cols);
  const std::size_t rows = shape.rows + more;
  const std::size_t cols = width + more;
  if (rows * cols > std::min(8 * shape.rows * width + 1024, 2 * limits::kCells)) return false;

  if (shape != original_ || Shape::of(rows, cols) != repeated_.shape()) {
    original_ = shape;
    repeated_.reshape(Shape::of(rows, cols));
    mark_counted_starts();
  }
  const auto stride = static_cast<std::size_t>(repeated_.shape().stride);
  Letter* const to = repeated_.cells();
  // Sixteen cells at a time: what goes too far is written over by the next copy, or by holes.
  for (int row = 0; row < shape.rows; ++row) {
    const Letter* const from = board.cells() + shape.cell({row, 0});
    Letter* const line = to + row * stride;
    for (std::size_t start = 0; start < cols; start += width) {
      for (std::size_t col = 0; col < std::min(width, cols - start); col += 16)
        store(line + start + col, load<Bytes16>(from + col));
    }
    store(line + cols, Bytes16{});
  }
  for (std::size_t row = shape.rows; row < rows; row += shape.rows)
    std::copy_n(to, std::min<std::size_t>(shape.rows, rows - row) * stride, to + row * stride);
  return true;
}

/// Lines that go down or right count from the first rows and columns, and others from the last.
void RepeatedBoard::mark_counted_starts() {
  const Shape shape = repeated_.shape();
  const auto directions_from = [](int place, int period, int size,
                                  const std::array<int, 8>& steps) {
    DirectionSet directions = 0;
    for (const Direction direction : kDirections) {
      if (steps[direction] < 0 ? place >= size - period : place < period)
        directions |= only(direction);
    }
    return static_cast<Letter>(directions);
  };
  counted_starts_.reshape(shape);
  Letter* const cells = counted_starts_.cells();
  for (int col = 0; col < shape.cols; ++col)
    cells[col] = directions_from(col, original_.cols, shape.cols, kRight);
  for (int row = shape.rows; row-- > 0;) {
    const Letter in_row = directions_from(row, original_.rows, shape.rows, kDown);
    std::transform(cells, cells + shape.cols, cells + shape.cell({row, 0}),
                   [in_row](Letter in_col) { return in_row & in_col; });
  }
}

}  // namespace puzzlemill::wordsearch
