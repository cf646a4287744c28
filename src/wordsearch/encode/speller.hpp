#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/encode/long_cells.hpp"

namespace puzzlemill::wordsearch {

/// The ways to spell some words in a grid's cells, in the words' order. With a cell `ß`, "class"
/// has two. A word that holds no long cell's letters is left out, and so is one that has no way.
struct CellSpellings {
  SymbolWords cells;
  std::vector<WordIndex> words;  ///< For each spelling.
};

/// Spells words in cells, so that a long cell is one more letter to the strategies.
class Speller {
 public:
  /// Fails if there are so many ways that listing them would not be linear.
  bool spell(const SymbolWords& words, Symbols grid, const LongCells& long_cells,
             CellSpellings& spellings);

 private:
  static constexpr std::size_t kSlots = 0x2000;

  /// A spelling that is yet to be followed: it takes a long cell after so many others.
  struct Branch {
    Symbol cell;
    std::uint32_t cells_before;
    const Symbol* rest;
  };

  void note_cells(Symbols grid);
  void spell_word(Symbols letters, WordIndex word, const LongCells& long_cells,
                  CellSpellings& spellings);

  /// The stamp of the last grid that had a symbol. It goes by the low bits, so it may say yes too
  /// often.
  std::vector<std::uint8_t> last_seen_;
  std::uint8_t stamp_ = 0;
  std::vector<Symbol> cells_;  ///< Of the spelling under way.
  std::vector<Branch> branches_;
  std::ptrdiff_t steps_left_ = 0;
};

}  // namespace puzzlemill::wordsearch
