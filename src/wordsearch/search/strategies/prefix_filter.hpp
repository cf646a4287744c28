#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/search/strategies/filter.hpp"
#include "wordsearch/search/strategies/prefix_index.hpp"

namespace puzzlemill::wordsearch {

/// Looks for all words at once. A SIMD pass finds where some word may begin; those candidates then
/// advance together, a letter a round and without branches, until each dies or is a word.
class PrefixFilter final : public Filter {
 public:
  void prepare(const Puzzle& puzzle) override { index_ = &puzzle.words.indexed(scratch_); }
  bool search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) override;

 private:
  /// A line that is being read. Its place is a cell times eight, plus a direction.
  struct Candidate {
    std::uint64_t hash;
    std::uint32_t place;
    std::int32_t reached;  ///< The last cell read; once it ends in `ends_`, the length.
  };

  void start_candidates(const Board& board, std::size_t count);
  bool follow_candidates(const Puzzle& puzzle, std::size_t count, Matches& matches);
  bool confirm_ends(const Puzzle& puzzle, std::size_t count, Matches& matches);

  const PrefixIndex* index_ = nullptr;
  PrefixIndex scratch_;
  Steps steps_{};
  std::vector<std::uint32_t> places_;
  std::vector<Candidate> candidates_;
  std::vector<Candidate> ends_;
  std::vector<WordIndex> firsts_;
};

}  // namespace puzzlemill::wordsearch
