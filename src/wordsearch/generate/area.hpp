#pragma once

#include <cstddef>
#include <vector>

#include "wordsearch/generate/frame.hpp"
#include "wordsearch/generate/outline.hpp"

namespace puzzlemill::wordsearch::generator {

/// The cells of a grid that may hold letters.
class Area {
 public:
  /// Without an outline, there are no holes.
  void set(Extent size, const Outline* outline);

  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] std::size_t cell_count() const { return cell_count_; }
  /// In order.
  [[nodiscard]] const std::vector<Cell>& holes() const { return holes_; }
  /// The most cells in a line, in any of some directions, without a hole between them.
  [[nodiscard]] std::size_t longest_line(DirectionSet directions) const;

 private:
  Frame frame_;
  std::size_t cell_count_ = 0;
  std::vector<Cell> holes_;
};

}  // namespace puzzlemill::wordsearch::generator
