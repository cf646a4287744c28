#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/model/match.hpp"
#include "wordsearch/model/shape.hpp"
#include "wordsearch/search/bent/step_budget.hpp"

namespace puzzlemill::wordsearch {

/// Walks the paths from a cell that use no cell twice, in the order of a result. It has a stack of
/// its own, since a word may be as long as the grid is large.
class PathWalker {
 public:
  enum Then : std::uint8_t { kGoOn, kTurnBack, kStop };
  /// What a path has spelled, in a guide's own terms.
  using State = std::uint32_t;

  /// The cells that a step from the board may land on lie this far outside it.
  static Cell margin_of(const Shape& shape) { return shape.stride + 1; }

  void begin(const Shape& shape, DirectionSet directions) {
    steps_ = shape.steps();
    directions_ = directions;
    margin_ = margin_of(shape);
    is_free_.assign(static_cast<std::size_t>(shape.size() + 2 * margin_), 0);
    for (Square at; at.row < shape.rows; ++at.row)
      std::fill_n(is_free_.begin() + margin_ + shape.cell(at), shape.cols, 1);
  }

  /// A guide has three functions:
  /// - `may_enter(state, cell)` rules out cells cheaply, and must also take those of the margins;
  /// - `enter(state, cell)` moves the state on, and returns whether the cell fits;
  /// - `arrive(state, path)` says what to do `Then`.
  ///
  /// Returns false if the guide or the budget stopped it.
  template <class Guide>
  bool walk(Cell start, DirectionSet first_steps, Guide& guide, StepBudget& budget) {
    std::uint8_t* const is_free = is_free_.data() + margin_;
    std::size_t depth = 0;
    const auto visit = [&](State state, Cell cell, DirectionSet allowed) {
      budget.spend(1);
      if (!guide.enter(state, cell)) return true;
      at_least(path_, depth + 1)[depth] = static_cast<std::uint32_t>(cell);
      const Then then = guide.arrive(state, Path(path_.data(), depth + 1));
      if (then != kGoOn) return then != kStop;
      DirectionSet open = 0;
#pragma GCC unroll 8
      for (const Direction direction : kDirections) {
        const Cell next = cell + steps_[direction];
        open |= (is_free[next] & unsigned{guide.may_enter(state, next)}) << direction;
      }
      at_least(forks_, depth + 1)[depth] = {state, open & allowed};
      is_free[cell] = 0;
      ++depth;
      return true;
    };
    bool goes_on = visit(0, start, first_steps & directions_);
    while (depth > 0) {
      Fork& fork = forks_[depth - 1];
      const Cell cell = path_[depth - 1];
      if (fork.untried != 0 && goes_on && !budget.is_spent()) {
        goes_on = visit(fork.state, cell + steps_[pop_lowest(fork.untried)], directions_);
      } else {
        is_free[cell] = 1;
        --depth;
      }
    }
    return goes_on && !budget.is_spent();
  }

 private:
  struct Fork {
    State state;
    DirectionSet untried;
  };

  Steps steps_{};
  DirectionSet directions_ = kAllDirections;
  Cell margin_ = 0;
  std::vector<std::uint8_t> is_free_;
  std::vector<std::uint32_t> path_;
  std::vector<Fork> forks_;
};

}  // namespace puzzlemill::wordsearch
