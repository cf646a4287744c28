#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wordsearch/search/bent/bent_board.hpp"
#include "wordsearch/search/bent/bent_matches.hpp"
#include "wordsearch/search/bent/path_walker.hpp"
#include "wordsearch/search/bent/seen_cells.hpp"

namespace puzzlemill::wordsearch {

/// Searches for one bent word at a time. Going backwards through the word, it makes for each letter
/// a bitset of the cells from which the rest can be spelled, if cells could be used twice. Most
/// missing words end there, and the walk for the others enters only those cells.
class WordByWord {
 public:
  /// It passes over the words that are done, if that has a place for them. Returns false if it ran
  /// out of steps.
  bool search(const BentBoard& board, const std::vector<bool>& is_done, BentMatches& matches);

  [[nodiscard]] bool is_bloated() const {
    return seen_.is_bloated() || finishers_.size() > (std::size_t{1} << 20);
  }

 private:
  struct Guide;

  void index_cells();
  bool has_enough_letters(Letters word);
  bool find_finishers(Letters word);
  std::uint64_t finishers_among_long_cells(Letters word, std::size_t at, std::size_t block);
  [[nodiscard]] std::uint64_t beside_finishers(std::size_t at, std::size_t block) const;
  void walk(WordIndex word, BentMatches& matches);

  /// The cells from which a word can be finished, from its letter `at` on.
  [[nodiscard]] const std::uint64_t* finishers(std::size_t at) const {
    return finishers_.data() + margin_ + at * (blocks_ + margin_);
  }

  const BentBoard* board_ = nullptr;
  std::size_t blocks_ = 0;  ///< Of a bitset.
  std::size_t margin_ = 0;  ///< The blocks of zeros on either side of one.
  std::vector<Cell> steps_;
  std::array<std::uint32_t, 256> letter_counts_{};
  std::array<std::uint8_t, 256> set_of_{};  ///< By a cell's first byte. The first set is empty.
  std::vector<std::uint64_t> cells_by_head_;
  std::vector<std::uint64_t> long_cells_;
  std::vector<std::uint64_t> finishers_;
  PathWalker walker_;
  SeenCells seen_;
  StepBudget budget_;
};

}  // namespace puzzlemill::wordsearch
