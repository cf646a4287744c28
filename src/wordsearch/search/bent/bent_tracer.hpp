#pragma once

#include <optional>
#include <span>

#include "wordsearch/encode/encoded_puzzle.hpp"
#include "wordsearch/search/bent/path_walker.hpp"

namespace puzzlemill::wordsearch {

/// Tells whether a bent word lies in some place. All its answers about one puzzle share a budget.
class BentTracer {
 public:
  void begin(const EncodedPuzzle& puzzle);

  /// The end of the word's first path that takes one of some first steps, and has the given end.
  std::optional<Square> trace(Symbols word, Square start, DirectionSet first_steps,
                              std::optional<Square> end = {});
  /// Whether exactly these squares are a path of the word.
  bool is_path(Symbols word, std::span<const Square> squares);

  /// If so, some paths may have been missed.
  [[nodiscard]] bool ran_out_of_steps() const { return ran_out_of_steps_; }

 private:
  struct Guide;

  const EncodedPuzzle* puzzle_ = nullptr;
  PathWalker walker_;
  StepBudget budget_;
  bool ran_out_of_steps_ = false;
  std::vector<Cell> cells_;
};

}  // namespace puzzlemill::wordsearch
