#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/search/bent/bent_matches.hpp"
#include "wordsearch/search/bent/small_board_walk.hpp"

namespace puzzlemill::wordsearch {

/// Turns the endings of a SmallBoardWalk, which come in no order, into matches.
class SmallBoardSearch {
 public:
  /// Returns false if there are too many paths to hold.
  bool search(const BentBoard& board, const Trie& trie, BentMatches& matches);

  [[nodiscard]] bool is_bloated() const { return walk_.is_bloated(); }

 private:
  /// A word, and the number of an ending that spells it.
  struct Reading {
    WordIndex word;
    std::uint32_t ending;
  };
  struct Candidate {
    SmallBoardWalk::Cells used;
    Path path;
  };

  bool read_endings(const BentBoard& board, const Trie& trie);
  void sort_by_word(WordIndex word_count);
  void count(BentMatches& matches);
  std::size_t count_cell_sets(std::span<const Reading> readings);
  void list(std::span<const Reading> readings, const Shape& shape, BentMatches& matches);

  SmallBoardWalk walk_;
  std::vector<Reading> readings_;
  std::size_t reading_count_ = 0;
  std::vector<Reading> dealt_;
  std::vector<SmallBoardWalk::Cells> cell_sets_;
  std::vector<Candidate> candidates_;
  std::vector<std::uint32_t> path_cells_;
  std::vector<std::uint32_t> suspects_;
};

}  // namespace puzzlemill::wordsearch
