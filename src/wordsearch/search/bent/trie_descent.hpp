#pragma once

#include <cstdint>
#include <vector>

#include "wordsearch/search/bent/bent_board.hpp"
#include "wordsearch/search/bent/bent_matches.hpp"
#include "wordsearch/search/bent/path_walker.hpp"
#include "wordsearch/search/bent/seen_cells.hpp"
#include "wordsearch/search/strategies/trie.hpp"

namespace puzzlemill::wordsearch {

/// Searches for all bent words at once, by walking their trie from each cell in turn. Its cost goes
/// with the cells, and little with the words.
class TrieDescent {
 public:
  /// Returns false if it ran out of steps.
  bool search(const BentBoard& board, const Trie& trie, BentMatches& matches);

  /// By word, if the last search wanted only first matches: whether it has added that.
  [[nodiscard]] const std::vector<bool>& is_found() const { return is_found_; }

  [[nodiscard]] bool is_bloated() const { return seen_.is_bloated(); }

 private:
  struct Guide;

  std::vector<std::uint32_t> rank_bits_;  ///< Of each cell's first byte, with margins.
  std::vector<bool> is_found_;
  PathWalker walker_;
  SeenCells seen_;
  StepBudget budget_;
};

}  // namespace puzzlemill::wordsearch
