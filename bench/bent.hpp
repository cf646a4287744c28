#pragma once

#include <vector>

#include "contenders.hpp"

namespace puzzlemill::bench {

/// Bent words of a whole dictionary on square boards, with results written, and a plain walk of a
/// trie that only counts the different words.
std::vector<Contender> bent_boards(int side, bool counts);

}  // namespace puzzlemill::bench
