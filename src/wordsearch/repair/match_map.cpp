#include "wordsearch/repair/match_map.hpp"

#include <utility>

namespace puzzlemill::wordsearch::repair {

void MatchMap::read(const Solution& solution) {
  solution_ = &solution;
  fates_.assign(solution.matches.size(), Fate::kSpare);
  shared_cells_.assign(fates_.size(), 0);
  cells_.assign(static_cast<std::size_t>(solution.shape.size()), {});
  links_.resize(1);
  for (const Match& match : solution.matches) {
    solution.for_each_cell(match, [&](Cell cell) {
      CellUse& use = cells_[cell];
      ++use.spare;
      const auto link = static_cast<std::uint32_t>(links_.size());
      links_.push_back({index_of(match), std::exchange(use.first_link, link)});
    });
  }
}

void MatchMap::decide(std::uint32_t match, Fate fate) {
  if (std::exchange(fates_[match], fate) != Fate::kSpare) return;
  solution_->for_each_cell(solution_->matches[match], [&](Cell cell) { --cells_[cell].spare; });
}

std::size_t MatchMap::keep(const Match& match, bool is_keyed) {
  const std::uint32_t kept = index_of(match);
  if (fates_[kept] != Fate::kWithin) decide(kept, Fate::kKept);
  std::size_t steps = 0;
  met_.clear();
  solution_->for_each_cell(match, [&](Cell cell) {
    CellUse& use = cells_[cell];
    use.is_kept = true;
    use.is_keyed = use.is_keyed || is_keyed;
    for (std::uint32_t link = use.first_link; link != 0; link = links_[link].next, ++steps) {
      const std::uint32_t other = links_[link].match;
      if (other != kept && shared_cells_[other]++ == 0) met_.push_back(other);
    }
  });
  for (const std::uint32_t other : met_) {
    const std::uint32_t length = solution_->matches[other].length;
    if (std::exchange(shared_cells_[other], 0) == length && length < match.length)
      decide(other, Fate::kWithin);
  }
  return steps;
}

void MatchMap::break_at(Cell cell) {
  for_each_spare_on(cell, [&](std::uint32_t match) { decide(match, Fate::kGone); });
}

}  // namespace puzzlemill::wordsearch::repair
