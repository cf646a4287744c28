#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/audit/distinct_words.hpp"
#include "wordsearch/audit/numbered_grid.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::wordsearch {

/// A solved puzzle, as its measures see it.
struct SolvedPuzzle {
  const EncodedPuzzle& encoded;
  const Solution& solution;
  const NumberedGrid& grid;
  const DistinctWords& words;
  std::span<const std::span<const Match>> matches;  ///< For each of those.
};

/// Counts the starts and directions where two cells spell a word's beginning, and the word is not
/// there: all such beginnings, less those that go on.
class FalseStarts {
 public:
  Problem count(const SolvedPuzzle& puzzle, std::uint64_t& false_starts);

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

  void group_beginnings(const SolvedPuzzle& puzzle);
  std::uint64_t count_beginnings(const SolvedPuzzle& puzzle);
  std::uint64_t count_by_tracing(const SolvedPuzzle& puzzle, WordIndex word);

  // These two go by a cell's number, and are all zeros between puzzles.
  std::vector<std::uint32_t> group_of_;
  std::vector<std::uint32_t> words_after_;

  std::vector<Group> groups_;  ///< The first takes the cells that begin no word.
  std::vector<Second> seconds_;
  std::vector<std::uint32_t> next_cell_;
  std::vector<Cell> starts_;
  std::int64_t steps_left_ = 0;
};

}  // namespace puzzlemill::wordsearch
