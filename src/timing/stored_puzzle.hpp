#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "wordsearch/encode/encoder.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::timing {

/// A word search, kept just as a strategy gets it.
struct StoredPuzzle {
  /// Copies a puzzle that has a board. A dictionary's words are not copied, and must outlive it.
  StoredPuzzle(std::uint64_t input_line, const wordsearch::Request& request,
               const wordsearch::EncodedPuzzle& encoded);

  [[nodiscard]] wordsearch::Puzzle puzzle() const { return {board, *words, directions}; }
  void search(wordsearch::Strategy& strategy, wordsearch::Matches& matches) const {
    strategy.run(puzzle(), wanted, matches);
  }
  /// Roughly.
  [[nodiscard]] std::size_t bytes() const;

  std::uint64_t line;
  wordsearch::Board board;
  std::shared_ptr<const wordsearch::WordSet> words;
  wordsearch::DirectionSet directions;
  wordsearch::Matches::Wanted wanted;
};

}  // namespace puzzlemill::timing
