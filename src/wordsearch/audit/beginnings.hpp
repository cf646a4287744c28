#pragma once

#include <cstdint>
#include <vector>

#include "wordsearch/audit/solved_puzzle.hpp"

namespace puzzlemill::wordsearch {

/// Counts, over all words, the starts and directions where two cells spell a word's beginning.
class Beginnings {
 public:
  std::uint64_t count(const SolvedPuzzle& puzzle);

 private:
  static constexpr std::uint32_t kEnd = ~std::uint32_t{0};

  /// The heads of two lists: the cells that have a first cell's number, and what may follow it.
  struct Group {
    Symbol number;
    std::uint32_t cells;
    std::uint32_t seconds;
  };
  struct Second {
    Symbol number;
    std::uint32_t next;
  };

  std::uint64_t count_by_table(const SolvedPuzzle& puzzle);
  void group_beginnings(const SolvedPuzzle& puzzle);
  std::uint64_t count_by_groups(const SolvedPuzzle& puzzle);

  // These three go by the numbers of cells, and are all zeros between puzzles.
  std::vector<std::uint32_t> words_by_pair_;
  std::vector<std::uint32_t> group_of_;
  std::vector<std::uint32_t> words_after_;

  std::vector<Group> groups_;  ///< The first takes the cells that begin no word.
  std::vector<Second> seconds_;
  std::vector<std::uint32_t> next_cell_;
};

}  // namespace puzzlemill::wordsearch
