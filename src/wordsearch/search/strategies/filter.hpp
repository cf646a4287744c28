#pragma once

#include <cstddef>

#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

/// A strategy that finds the few places where some word may begin, and then looks closer at those.
/// On a repetitive grid they are not few, so it can be told when to give up.
class Filter : public Strategy {
 public:
  void search(const Puzzle& puzzle, Matches& matches) final {
    constexpr std::size_t kEndless = std::size_t{1} << 34;
    search_within(kEndless, puzzle, matches);
  }

  /// Gives up, and returns false, once it has spent more than so many steps for each cell searched.
  virtual bool search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) = 0;

 protected:
  /// Counts a search's steps.
  class Budget {
   public:
    Budget() = default;
    /// Giving up has its price too: the automaton must be built, or for a dictionary misses the
    /// cache.
    Budget(std::size_t steps_a_cell, const Puzzle& puzzle)
        : steps_a_cell_(steps_a_cell),
          allowed_(puzzle.words.is_shared()
                       ? 4 * steps_a_cell * static_cast<std::size_t>(puzzle.board.shape().size())
                       : puzzle.words.letter_count()) {}

    void earn(Cell cells) { allowed_ += steps_a_cell_ * static_cast<std::size_t>(cells); }
    void spend(std::size_t steps) { spent_ += steps; }
    [[nodiscard]] std::size_t left() const { return is_spent() ? 0 : allowed_ - spent_; }
    [[nodiscard]] bool is_spent() const { return spent_ > allowed_; }

   private:
    std::size_t steps_a_cell_ = 0;
    std::size_t allowed_ = 0;
    std::size_t spent_ = 0;
  };

  Budget budget_;
};

}  // namespace puzzlemill::wordsearch
