#pragma once

#include <span>
#include <string>
#include <vector>
#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "base/random.hpp"
#include "hangman/letters.hpp"

namespace puzzlemill::hangman {

/// Makes up games in progress. Seeded games consist of its draws, so they may never change.
class GameMaker {
 public:
  /// Keeps those entries that can be played, and fails if there are none.
  Problem learn(std::span<const std::string> entries);

  const std::string& draw_word(Random& random) const { return words_[random.below(words_.size())]; }
  /// Sets `guesses` to a game's first few, which are all of them only if `may_end`.
  void draw_guesses(std::string_view word, bool may_end, Random& random, Buffer& guesses) const;

 private:
  std::vector<std::string> words_;
  std::vector<Sign> alphabet_;
};

}  // namespace puzzlemill::hangman
