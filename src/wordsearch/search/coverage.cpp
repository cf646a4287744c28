#include "wordsearch/search/coverage.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch {

void Coverage::restart(const Shape& shape) {
  shape_ = shape;
  covered_.assign(static_cast<std::size_t>(shape.size()), 0);
  marks_left_ = 16 * covered_.size();
  for (auto& reach : reach_) reach.clear();
}

void Coverage::add(const Match& match) {
  if (match.length > marks_left_) [[unlikely]] {
    return put_off(match);
  }
  marks_left_ -= match.length;
  const Direction direction = match.direction();
  const auto last = static_cast<Cell>(match.length) - 1;
  Square at = shape_.square(match.start());
  if (!shape_.contains(at.moved(direction, static_cast<int>(last)))) [[unlikely]] {
    for (Cell index = 0; index <= last; ++index, at = shape_.wrapped(at.moved(direction)))
      covered_[static_cast<std::size_t>(shape_.cell(at))] = 1;
    return;
  }
  // Six cells from either end, whatever the length: a loop's exit would be mispredicted.
  constexpr Cell kFromEachEnd = 6;
  const Cell step = shape_.step(direction);
  std::uint8_t* const first = covered_.data() + match.start();
#pragma GCC unroll 6
  for (Cell index = 0; index < kFromEachEnd; ++index) {
    const Cell inwards = std::min(index, last);
    first[inwards * step] = first[(last - inwards) * step] = 1;
  }
  for (Cell index = kFromEachEnd; index <= last - kFromEachEnd; ++index) first[index * step] = 1;
}

void Coverage::put_off(const Match& match) {
  const Direction direction = match.direction();
  const int to_first = direction < kWest ? 0 : static_cast<int>(match.length) - 1;
  const Square first = shape_.wrapped(shape_.square(match.start()).moved(direction, to_first));
  std::vector<std::uint32_t>& reach = reach_[direction % kAxes.size()];
  reach.resize(covered_.size());
  std::uint32_t& longest = reach[static_cast<std::size_t>(shape_.cell(first))];
  longest = std::max(longest, match.length);
}

void Coverage::finish() {
  for (const Direction axis : kAxes) {
    if (reach_[axis].empty()) continue;
    const std::size_t lap = shape_.lap(axis);
    for_each_lap_start(shape_, axis, [&](Square at) {
      std::uint32_t left = 0;
      for (std::size_t done = 0; done < lap || left > 0; ++done) {
        const auto cell = static_cast<std::size_t>(shape_.cell(at));
        if (done < lap) left = std::max(left, reach_[axis][cell]);
        if (left > 0) {
          covered_[cell] = 1;
          --left;
        }
        at = shape_.wrapped(at.moved(axis));
      }
    });
  }
}

}  // namespace puzzlemill::wordsearch
