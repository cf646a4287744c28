#include "wordsearch/search/bent/seen_cells.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"

namespace puzzlemill::wordsearch {

bool SeenCells::add(WordIndex word, Path path, StepBudget& budget) {
  // This price bounds the memory.
  constexpr std::size_t kStepsToRemember = 32;
  const std::uint64_t owner = (origin_ + word) * kGoldenStep;
  Slot cells = {mix(owner), mix(~owner), origin_ + std::ranges::max(path)};
  for (const std::uint64_t cell : path) {
    cells.low += mix(2 * cell + 1);
    cells.high += mix(2 * cell + 2);
  }
  budget.spend(path.size());
  if (2 * used_ >= slots_.size()) keep_from(origin_ + path[0]);
  Slot& slot = slot_for(cells);
  if (slot.last_cell != 0) return false;
  slot = cells;
  ++used_;
  budget.spend(kStepsToRemember);
  return true;
}

SeenCells::Slot& SeenCells::slot_for(const Slot& cells) {
  for (std::size_t at = cells.low;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.last_cell == 0 || (slot.low == cells.low && slot.high == cells.high)) return slot;
  }
}

void SeenCells::keep_from(std::uint64_t start) {
  constexpr std::size_t kFewSlots = 256;
  kept_.clear();
  std::ranges::copy_if(slots_, std::back_inserter(kept_),
                       [&](const Slot& slot) { return slot.last_cell >= start; });
  used_ = kept_.size();
  slots_.assign(std::bit_ceil(std::max(3 * used_, kFewSlots)), {});
  for (const Slot& cells : kept_) slot_for(cells) = cells;
}

}  // namespace puzzlemill::wordsearch
