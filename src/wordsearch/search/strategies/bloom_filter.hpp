#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/search/strategies/bloom_index.hpp"
#include "wordsearch/search/strategies/filter.hpp"

namespace puzzlemill::wordsearch {

/// Tests every four cells in a line against a Bloom filter of the words' beginnings, without
/// leaving the SIMD registers. A few hundred words fill the filter, and then it passes everything.
class BloomFilter final : public Filter {
 public:
  /// A reading of a word that may lie at a place: its gram's first cell in memory times eight, plus
  /// the direction in which the gram is its key.
  struct Candidate {
    std::uint32_t place;
    BloomIndex::Reading reading;
  };

  struct Scratch {
    std::vector<std::uint8_t> shares;
    std::vector<std::uint32_t> places;
    std::vector<Candidate> candidates;
  };

  void prepare(const Puzzle& puzzle) override { groups_ = &puzzle.words.indexed(own_groups_); }
  bool search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) override;

 private:
  /// Words of one and of two letters are searched apart. Grams that short would let most lines
  /// through for all the other words.
  struct Groups {
    void build(const WordSet& words);

    std::array<BloomIndex, 3> indexes;
    std::size_t count = 0;
  };

  const Groups* groups_ = nullptr;
  Groups own_groups_;
  Scratch scratch_;
};

}  // namespace puzzlemill::wordsearch
