#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/search/bent/small_board_search.hpp"
#include "wordsearch/search/bent/trie_descent.hpp"
#include "wordsearch/search/bent/word_by_word.hpp"

namespace puzzlemill::wordsearch {

/// Finds the words of a puzzle that may turn at every cell, in the way that suits it.
class BentSearcher {
 public:
  /// A match that outlives its search.
  struct Found {
    WordIndex word;
    std::vector<std::uint32_t> cells;
  };

  /// Sets the solution's entries, matches, paths and sums, which last until the next call.
  Problem run(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted, Solution& solution);

  /// Lists a puzzle's matches after those of other spellings of it.
  Problem append_matches(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted,
                         std::vector<Found>& found);
  /// Like run(), with such matches as well as the puzzle's own.
  Problem run_with(std::vector<Found> others, const EncodedPuzzle& puzzle,
                   const Matches::Wanted& wanted, Solution& solution);

  [[nodiscard]] std::span<const std::uint8_t> covered() const { return matches_.covered(); }
  [[nodiscard]] bool is_bloated() const {
    return matches_.over_limit() || small_board_.is_bloated() || trie_descent_.is_bloated() ||
           word_by_word_.is_bloated();
  }

 private:
  Problem finish(Solution& solution);

  BentBoard board_;
  BentMatches matches_;
  Trie own_trie_;
  SmallBoardSearch small_board_;
  TrieDescent trie_descent_;
  WordByWord word_by_word_;
};

}  // namespace puzzlemill::wordsearch
