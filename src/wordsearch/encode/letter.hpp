#pragma once

#include <cstdint>
#include <span>

namespace puzzlemill::wordsearch {

/// A letter's code. Folded ASCII is its own code. The others come from a SymbolCoder or, under a
/// dictionary, from its Alphabet.
using Letter = std::uint8_t;
using Letters = std::span<const Letter>;

/// Holes, guard cells, and letters that are in no word of a dictionary.
inline constexpr Letter kHole = 0;

}  // namespace puzzlemill::wordsearch
