#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/model/match.hpp"
#include "wordsearch/search/bent/step_budget.hpp"

namespace puzzlemill::wordsearch {

/// Tells whether a word had a path on the same cells before, by a hash of 128 bits. Paths must come
/// in the order of their starts. Cells that all lie before the latest start cannot come again, so
/// they are forgotten, and memory goes with a few rows and not with the grid.
class SeenCells {
 public:
  /// Comes before the starts begin again.
  void restart() {
    slots_.clear();
    used_ = 0;
  }

  /// Returns whether they are new. It gives up the budget if there are too many to remember.
  bool add(WordIndex word, Path path, StepBudget& budget);

  [[nodiscard]] bool is_bloated() const { return slots_.capacity() > (std::size_t{1} << 18); }

 private:
  struct Slot {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint32_t end = 0;  ///< The cell after the highest. It is 0 in a free slot.
  };

  Slot& slot_for(const Slot& cells);
  void keep_from(std::uint32_t start);

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  std::vector<Slot> kept_;
};

}  // namespace puzzlemill::wordsearch
