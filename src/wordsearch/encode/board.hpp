#pragma once

#include <cstddef>
#include <vector>

#include "wordsearch/encode/letter.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::wordsearch {

/// A grid of one letter a cell, as the strategies see it. Margins of holes let them look one step
/// before any cell and four after it; on a small board, twelve steps either way.
class Board {
 public:
  /// Whoever calls this writes every cell, and nothing but holes elsewhere.
  void reshape(Shape shape) {
    if (shape == shape_) return;
    shape_ = shape;
    const auto row = static_cast<std::size_t>(shape.stride) + 1;
    before_ = (kMargin + row) / kMargin * kMargin;
    letters_.assign(before_ + static_cast<std::size_t>(shape.size()) + 4 * row + kMargin, kHole);
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const Letter* cells() const { return letters_.data() + before_; }
  [[nodiscard]] Letter* cells() { return letters_.data() + before_; }

  /// Whether the letters lie from a cell on. A line ends at a hole, so no bounds are needed.
  [[nodiscard]] bool spells(Letters word, Cell from, Cell step) const {
    const Letter* at = cells() + from;
    for (const Letter letter : word) {
      if (*at != letter) return false;
      at += step;
    }
    return true;
  }

 private:
  static constexpr std::size_t kMargin = 512;

  Shape shape_;
  std::size_t before_ = 0;
  std::vector<Letter> letters_;
};

}  // namespace puzzlemill::wordsearch
