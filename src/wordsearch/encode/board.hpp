#pragma once

#include <cstddef>
#include <vector>

#include "wordsearch/encode/letter.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::wordsearch {

/// A grid of one letter a cell, as the strategies see it. Margins of holes let them look four steps
/// from any cell, and then a few vectors further.
class Board {
 public:
  /// Whoever calls this writes every cell, and nothing but holes elsewhere.
  void reshape(Shape shape) {
    if (shape == shape_) return;
    shape_ = shape;
    const auto row = static_cast<std::size_t>(shape.stride) + 1;
    margin_ = (has_deep_margins() ? kDeepSteps : 4) * row / kSlack * kSlack + 2 * kSlack;
    letters_.assign(static_cast<std::size_t>(shape.size()) + 2 * margin_, kHole);
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const Letter* cells() const { return letters_.data() + margin_; }
  [[nodiscard]] Letter* cells() { return letters_.data() + margin_; }

  /// Whether the letters lie from a cell on. A line ends at a hole, so no bounds are needed.
  [[nodiscard]] bool spells(Letters word, Cell from, Cell step) const {
    const Letter* at = cells() + from;
    for (const Letter letter : word) {
      if (*at != letter) return false;
      at += step;
    }
    return true;
  }

  /// Whether the margins allow kDeepSteps from any cell. On a very wide board, that could be many
  /// times the cells.
  [[nodiscard]] bool has_deep_margins() const { return shape_.stride <= 1024; }
  static constexpr std::size_t kDeepSteps = 12;

 private:
  static constexpr std::size_t kSlack = 256;

  Shape shape_;
  std::size_t margin_ = 0;
  std::vector<Letter> letters_;
};

}  // namespace puzzlemill::wordsearch
