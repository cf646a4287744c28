#pragma once

#include <cstdint>
#include <vector>

#include "wordsearch/audit/false_starts.hpp"
#include "wordsearch/model/measures.hpp"

namespace puzzlemill::wordsearch {

/// Measures one solved puzzle after another, and keeps its scratch between them.
class Measurer {
 public:
  /// The solution must list its matches.
  Problem measure(const EncodedPuzzle& puzzle, const Solution& solution, Measures& measures);

 private:
  void read_words(const EncodedPuzzle& puzzle, const Solution& solution);
  Symbols letters_of(const EncodedPuzzle& puzzle, WordIndex word);
  void mark_owners(const Solution& solution);
  void mark_owners_by_bits(const Solution& solution);

  NumberedGrid grid_;
  DistinctWords words_;
  std::vector<std::span<const Match>> matches_;  ///< For each of those.
  FalseStarts false_starts_;
  /// For each cell: 0, the number from 1 of the one word that covers it, or kSeveral.
  std::vector<std::uint32_t> owners_;
  std::vector<Symbol> scratch_;
};

}  // namespace puzzlemill::wordsearch
