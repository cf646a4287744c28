#pragma once

#include <cstdint>
#include <span>

#include "base/padded_text.hpp"

namespace puzzlemill::story {

/// Where a story uses a rule, in code points.
struct Label {
  PaddedText rule;
  std::uint32_t start = 0;
  std::uint32_t end = 0;
};

/// A view of a story. It lasts until its teller's next call.
struct Story {
  std::uint64_t seed = 0;
  std::uint64_t index = 0;
  PaddedText thing = {};  ///< Of a classic story.
  PaddedText text = {};
  std::span<const Label> labels = {};
  std::span<const std::uint64_t> held_out = {};  ///< A hash of each text of the held-out rule.
};

}  // namespace puzzlemill::story
