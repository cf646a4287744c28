#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "timing/stored_puzzle.hpp"
#include "timing/timing.hpp"

namespace puzzlemill::timing {

/// What a strategy found, and what it needed, when it met some puzzles for the first time.
struct FirstPass {
  std::vector<std::uint64_t> digests;  ///< Of the answers that it had time for.
  std::uint64_t matches = 0;
  std::uint64_t over_limit = 0;  ///< The puzzles with more matches than may be listed.
  Seconds setup{};
  std::uint64_t peak_bytes = 0;
};

/// The strategy builds its own index of any dictionary, even if another has built the same.
FirstPass run_first_pass(wordsearch::Strategy& strategy, std::span<const StoredPuzzle> puzzles,
                         Seconds time_limit);

}  // namespace puzzlemill::timing
