#pragma once

#include <vector>

#include "wordsearch/encode/encoded_puzzle.hpp"
#include "wordsearch/search/line_search.hpp"
#include "wordsearch/search/matches.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

/// What a strategy is given of a puzzle that fits a board.
inline Puzzle for_strategy(const EncodedPuzzle& encoded) {
  Puzzle puzzle(encoded.searched_board(), encoded.searched_words(), encoded.directions,
                encoded.is_stand_in() ? Puzzle::kEveryReading : Puzzle::kCellsOnce);
  if (encoded.wraps) puzzle.wanted_starts = encoded.repeated.counted_starts();
  return puzzle;
}

/// Searches any encoded puzzle with any strategy. It turns the matches in a stand-in into true ones
/// and, where those are too many to handle one by one, searches the lines instead.
class Searcher {
 public:
  /// Leaves the matches in order, unless they are over the limit.
  void run(const EncodedPuzzle& puzzle, Strategy& strategy, const Matches::Wanted& wanted);

  [[nodiscard]] Matches& matches() { return matches_; }

 private:
  void find_first_matches(const EncodedPuzzle& puzzle, Strategy& strategy, Matches::Wanted wanted);
  void keep_first_matches(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted);
  bool search_stand_in(const EncodedPuzzle& puzzle, Strategy& strategy,
                       const Matches::Wanted& wanted);
  bool add_true_matches(const EncodedPuzzle& puzzle, std::span<const Match> candidates);

  Matches matches_;
  LineSearch line_search_;
  std::vector<Match> candidates_;
  std::vector<Match> firsts_;
  std::vector<WordIndex> lapping_words_;
};

}  // namespace puzzlemill::wordsearch
