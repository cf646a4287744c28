#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/search/strategies/filter.hpp"
#include "wordsearch/search/strategies/trie.hpp"

namespace puzzlemill::wordsearch {

/// Walks a trie from every start and direction together, a letter a round. With no branch between
/// two walks, their cache misses overlap. The trie is slow to build, so this is for dictionaries.
class TrieWalk final : public Filter {
 public:
  /// A place is a cell times eight, plus a direction.
  struct Walk {
    std::uint32_t node;
    std::uint32_t place;
    std::int32_t next_cell;
  };
  struct Ending {
    std::uint32_t leaf;
    std::uint32_t place;
    std::uint32_t length;
  };
  /// Where a round writes the walks that go on, and the words that it has found.
  struct Round {
    Walk* walks;
    Ending* endings;
  };

  void prepare(const Puzzle& puzzle) override;
  bool search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) override;

 private:
  bool follow_walks(const Puzzle& puzzle, Round round, Matches& matches);
  void report(const Puzzle& puzzle, const Ending* end, Matches& matches);
  void look_closer(const Puzzle& puzzle, Ending ending, Matches& matches);

  const Trie* trie_ = nullptr;
  Trie scratch_;
  Board ranks_;  ///< The puzzle's board, in the trie's ranks.
  std::vector<std::uint32_t> places_;
  std::vector<Walk> walks_;
  std::vector<Ending> endings_;
};

}  // namespace puzzlemill::wordsearch
