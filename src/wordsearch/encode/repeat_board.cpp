#include "wordsearch/encode/repeat_board.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace puzzlemill::wordsearch {

bool repeat_board(const Board& board, std::size_t longest_word, Board& repeated) {
  const Shape shape = board.shape();
  if (shape.rows < 3 || shape.cols < 3) return false;
  const std::size_t more = std::clamp<std::size_t>(longest_word, 1, shape.lap(kSouthEast)) - 1;
  const auto width = static_cast<std::size_t>(shape.cols);
  const std::size_t rows = shape.rows + more;
  const std::size_t cols = width + more;
  if (rows * cols > std::min(8 * shape.rows * width + 1024, 2 * limits::kCells)) return false;

  repeated.reshape(Shape::of(rows, cols));
  const auto stride = static_cast<std::size_t>(repeated.shape().stride);
  Letter* const to = repeated.cells();
  for (int row = 0; row < shape.rows; ++row) {
    for (std::size_t col = 0; col < cols; col += width) {
      std::copy_n(board.cells() + shape.cell({row, 0}), std::min(width, cols - col),
                  to + row * stride + col);
    }
  }
  for (std::size_t row = shape.rows; row < rows; row += shape.rows)
    std::copy_n(to, std::min<std::size_t>(shape.rows, rows - row) * stride, to + row * stride);
  return true;
}

}  // namespace puzzlemill::wordsearch
