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
  void restart() { origin_ += std::uint64_t{1} << 32; }

  /// Returns whether they are new.
  bool add(WordIndex word, Path path, StepBudget& budget);

  [[nodiscard]] bool is_bloated() const { return slots_.size() > (std::size_t{1} << 18); }

 private:
  struct Slot {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    std::uint64_t last_cell = 0;  ///< From the origin. It is 0 in a free slot.
  };

  Slot& slot_for(const Slot& cells);
  void keep_from(std::uint64_t start);

  std::uint64_t origin_ = 1;
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  std::vector<Slot> kept_;
};

}  // namespace puzzlemill::wordsearch
