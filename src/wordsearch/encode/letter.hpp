#pragma once

#include <cstdint>
#include <span>

namespace puzzlemill::wordsearch {

/// A letter's code. Folded ASCII is its own code, and an Alphabet gives out the others.
using Letter = std::uint8_t;
using Letters = std::span<const Letter>;

/// Holes, guard cells, and letters that are in no word.
inline constexpr Letter kHole = 0;

}  // namespace puzzlemill::wordsearch
