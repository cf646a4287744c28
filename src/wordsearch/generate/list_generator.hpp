#pragma once

#include <cstdint>
#include <unordered_set>

#include "wordsearch/generate/generator.hpp"

namespace puzzlemill::wordsearch::generator {

/// Makes the puzzles of one list after another. Each thread has its own.
class ListGenerator {
 public:
  /// Makes a list's first puzzle, which settles the size of all. The recipe must outlive them.
  Problem begin(const Recipe& recipe, std::uint64_t seed, std::uint64_t number);
  /// Makes one that is like none before it. `copy` counts from 0, and may never go down.
  Problem make_copy(std::uint64_t copy);

  /// Whether a copy before the last one failed too, since all different puzzles had been made.
  [[nodiscard]] bool ran_out_earlier() const { return has_run_out_ && copy_ > grids_.size(); }

  /// It lasts until the next call.
  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

 private:
  Problem make(std::uint64_t copy, std::uint64_t tries, Patience patience);
  Problem make_next_different();
  [[nodiscard]] bool may_repeat() const;

  CompiledRecipe recipe_;
  Generator generator_{recipe_};
  Puzzle puzzle_;
  std::uint64_t seed_ = 0;
  std::uint64_t number_ = 0;
  std::uint64_t copy_ = 0;                   ///< Of the puzzle.
  std::unordered_set<std::uint64_t> grids_;  ///< The hashes of all so far, if they may repeat.
  bool has_run_out_ = false;
  std::optional<bool> may_repeat_;
};

}  // namespace puzzlemill::wordsearch::generator
