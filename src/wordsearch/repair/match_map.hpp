#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/model/solution.hpp"

namespace puzzlemill::wordsearch::repair {

/// What is to become of each match of a solution, and so which cells may change.
class MatchMap {
 public:
  enum class Fate : std::uint8_t {
    kSpare,   ///< It has to be broken, unless it is yet chosen.
    kKept,    ///< It is its word's own place.
    kWithin,  ///< It lies within a longer one that is kept.
    kGone,    ///< It is broken, or does not matter.
  };

  struct CellUse {
    std::uint32_t spare = 0;  ///< So many spare matches cover it.
    std::uint32_t first_link = 0;
    bool is_kept = false;
    bool is_keyed = false;
  };

  /// All are spare. The solution must outlive its use.
  void read(const Solution& solution);

  [[nodiscard]] const Solution& solution() const { return *solution_; }
  [[nodiscard]] std::span<const Match> matches_of(WordIndex word) const {
    return solution_->matches_of(solution_->entries[word]);
  }
  /// `match` is one of the solution's, and not a copy.
  [[nodiscard]] Fate fate_of(const Match& match) const { return fates_[index_of(match)]; }
  [[nodiscard]] const CellUse& operator[](Cell cell) const { return cells_[cell]; }
  [[nodiscard]] bool is_left_over(Cell cell) const { return cells_[cell].first_link == 0; }

  /// Returns the steps that it took.
  std::size_t keep(const Match& match, bool is_keyed);
  void pass_over(const Match& match) { decide(index_of(match), Fate::kGone); }
  void keep_cell(Cell cell) { cells_[cell].is_kept = true; }
  /// The cell has changed, which breaks the spare matches on it.
  void break_at(Cell cell);

  template <class Visit>
  void for_each_spare_on(Cell cell, Visit visit) const {
    if (cells_[cell].spare == 0) return;
    for (std::uint32_t link = cells_[cell].first_link; link != 0; link = links_[link].next) {
      if (fates_[links_[link].match] == Fate::kSpare) visit(links_[link].match);
    }
  }

 private:
  struct Link {
    std::uint32_t match;
    std::uint32_t next;
  };

  [[nodiscard]] std::uint32_t index_of(const Match& match) const {
    return static_cast<std::uint32_t>(&match - solution_->matches.data());
  }
  void decide(std::uint32_t match, Fate fate);

  const Solution* solution_ = nullptr;
  std::vector<Fate> fates_;
  std::vector<CellUse> cells_;
  std::vector<Link> links_;  ///< Each cell's list of its matches. The first is unused.
  std::vector<std::uint32_t> shared_cells_;  ///< By match. All zeros outside keep().
  std::vector<std::uint32_t> met_;
};

}  // namespace puzzlemill::wordsearch::repair
