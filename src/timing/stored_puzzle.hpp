#pragma once

#include <cstddef>
#include <cstdint>

#include "wordsearch/search/searcher.hpp"

namespace puzzlemill::timing {

/// A word search, kept just as a strategy gets it. Its dictionary must outlive it.
struct StoredPuzzle {
  void search(wordsearch::Strategy& strategy, wordsearch::Searcher& searcher) const {
    searcher.run(encoded, strategy, wanted);
  }
  /// Roughly.
  [[nodiscard]] std::size_t bytes() const {
    constexpr std::size_t kOverhead = 2048;
    const auto cells = static_cast<std::size_t>(encoded.searched_board().shape().size());
    return kOverhead + (encoded.wraps ? 3 : 1) * cells + encoded.symbols.cells().size_bytes() +
           8 * encoded.coded_words.letter_count() + encoded.letters.all().size_bytes();
  }

  std::uint64_t line = 0;
  wordsearch::EncodedPuzzle encoded;
  wordsearch::Matches::Wanted wanted;
};

}  // namespace puzzlemill::timing
