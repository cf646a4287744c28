#include "wordsearch/encode/repeat_board.hpp"

#include <algorithm>

#include "base/bytes16.hpp"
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

}  // namespace puzzlemill::wordsearch
