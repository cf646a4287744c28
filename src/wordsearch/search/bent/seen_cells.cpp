#include "wordsearch/search/bent/seen_cells.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"

namespace puzzlemill::wordsearch {

bool SeenCells::add(WordIndex word, Path path, StepBudget& budget) {
  constexpr std::size_t kMostKept = 1'000'000;
  constexpr std::size_t kStepsToRemember = 16;
  const std::uint64_t owner = (word + std::uint64_t{1}) * kGoldenStep;
  Slot cells = {mix(owner), mix(~owner), std::ranges::max(path) + 1};
  for (const std::uint64_t cell : path) {
    cells.low += mix(2 * cell + 1);
    cells.high += mix(2 * cell + 2);
  }
  budget.spend(path.size());
  if (2 * used_ >= slots_.size()) keep_from(path[0]);
  if (kept_.size() > kMostKept) budget.give_up();
  Slot& slot = slot_for(cells);
  if (slot.end != 0) return false;
  slot = cells;
  ++used_;
  budget.spend(kStepsToRemember);
  return true;
}

SeenCells::Slot& SeenCells::slot_for(const Slot& cells) {
  for (std::size_t at = cells.low;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.end == 0 || (slot.low == cells.low && slot.high == cells.high)) return slot;
  }
}

void SeenCells::keep_from(std::uint32_t start) {
  constexpr std::size_t kFewSlots = 32;
  kept_.clear();
  std::ranges::copy_if(slots_, std::back_inserter(kept_),
                       [&](const Slot& slot) { return slot.end > start; });
  used_ = kept_.size();
  slots_.assign(std::bit_ceil(std::max(3 * used_, kFewSlots)), {});
  for (const Slot& cells : kept_) slot_for(cells) = cells;
}

}  // namespace puzzlemill::wordsearch
