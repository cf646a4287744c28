#include "wordsearch/generate/area.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {

void Area::set(Extent size, const Outline* outline) {
  frame_ = Frame::of(size.rows, size.cols);
  holes_.clear();
  for (Square at; outline != nullptr && at.row < size.rows; ++at.row) {
    for (at.col = 0; at.col < size.cols; ++at.col) {
      if (!outline->has(at, size)) holes_.push_back(frame_.cell(at));
    }
  }
  cell_count_ = static_cast<std::size_t>(size.rows) * size.cols - holes_.size();
}

std::size_t Area::longest_line(DirectionSet directions) const {
  std::vector<std::uint8_t> is_hole(holes_.empty() ? 0 : frame_.size());
  for (const Cell hole : holes_) is_hole[hole] = 1;
  std::size_t longest = 0;
  for (const Direction axis : kAxes) {
    if (!has(directions, axis) && !has(directions, opposite(axis))) continue;
    if (holes_.empty()) {
      longest = std::max(longest, frame_.longest_line(axis));
      continue;
    }
    for_each_line_start(frame_, axis, [&](Square at) {
      for (std::size_t run = 0; frame_.contains(at); at = at.moved(axis)) {
        run = is_hole[frame_.cell(at)] != 0 ? 0 : run + 1;
        longest = std::max(longest, run);
      }
    });
  }
  return longest;
}

}  // namespace puzzlemill::wordsearch::generator
