#pragma once

#include <cstddef>
#include <cstdint>

#include "base/padded_text.hpp"

namespace puzzlemill::hangman {

/// The parts of the figure, and the misses that a game allows unless it says otherwise.
inline constexpr std::size_t kLives = 6;

/// What a user may choose.
struct Rules {
  std::uint64_t max_misses = kLives;
  bool ignore_accents = false;
  PaddedText language = {};  ///< A tag, or any other text, which then means nothing.
};

}  // namespace puzzlemill::hangman
