#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace puzzlemill::hangman {

/// A letter's place in a lexicon's alphabetical order.
using LetterId = std::uint32_t;
inline constexpr LetterId kHidden = UINT32_MAX;
/// Any sign that is in no word of the lexicon.
inline constexpr LetterId kForeign = UINT32_MAX - 1;

/// All that a player sees.
struct View {
  std::vector<LetterId> pattern;
  std::vector<LetterId> wrong;  ///< Sorted.
  std::size_t lives = 0;
};

}  // namespace puzzlemill::hangman
