#pragma once

#include <cstdint>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "story/learned_theme.hpp"
#include "story/story.hpp"

namespace puzzlemill::story {

/// Tells the stories of one theme, which must outlive it. Each thread needs its own.
class Teller {
 public:
  explicit Teller(const LearnedTheme& theme, Slot held_out = kNoSlot)
      : theme_(theme), held_out_(held_out) {}

  /// `stories` is the theme's count, and `index` is less.
  Story tell(const Plot& plot, std::uint64_t seed, std::uint64_t index, std::uint64_t stories);

  /// The same, for an index that may be too large.
  Problem tell_checked(const Plot& plot, std::uint64_t seed, std::uint64_t index, Story& story) {
    std::uint64_t stories = 0;
    if (auto problem = theme_.count(plot, stories)) return problem;
    if (index >= stories)
      return bad_field("index {} is past the last story, {}", index, stories - 1);
    story = tell(plot, seed, index, stories);
    return {};
  }

 private:
  const LearnedTheme& theme_;
  Slot held_out_;
  std::vector<std::uint64_t> hashes_;

  // For `distinct`: shuffled for a story, then put back in order.
  std::vector<std::uint32_t> part_order_;
  std::vector<std::uint32_t> property_order_;

  Buffer text_;
};

}  // namespace puzzlemill::story
