#pragma once

#include <memory>
#include <vector>

#include "wordsearch/encode/board.hpp"
#include "wordsearch/encode/dictionary.hpp"
#include "wordsearch/encode/repeated_board.hpp"
#include "wordsearch/encode/speller.hpp"
#include "wordsearch/encode/symbol_grid.hpp"
#include "wordsearch/encode/word_set.hpp"

namespace puzzlemill::wordsearch {

/// A request that is ready to be searched. It needs none of the request's text, only the
/// dictionary.
///
/// A strategy sees one byte a letter, on lines that end at the edges. Where the puzzle is more than
/// that, the strategy gets a stand-in, in which every true match has one to show for it.
struct EncodedPuzzle {
  [[nodiscard]] const Shape& shape() const { return board.shape(); }
  [[nodiscard]] Symbol symbol_at(Cell cell) const {
    return grid_is_ascii ? board.cells()[cell] : symbols.cells()[static_cast<std::size_t>(cell)];
  }

  // What a strategy gets, if the puzzle fits a board.
  [[nodiscard]] const Board& searched_board() const { return wraps ? repeated.board() : board; }
  [[nodiscard]] const WordSet& searched_words() const {
    return dictionary != nullptr ? dictionary->coded : coded_words;
  }
  [[nodiscard]] bool is_stand_in() const {
    return wraps || shares_codes || hides_long_cells || searched_words().size() > word_count;
  }

  // For each of searched_words(): its word in the list and, if codes are shared, its symbols.
  [[nodiscard]] WordIndex listed_word(WordIndex searched) const {
    return searched < word_count ? searched : spellings.words[spelling_of[searched]];
  }
  [[nodiscard]] Symbols symbols_of(WordIndex searched) const {
    const bool is_respelled = !spelling_of.empty() && spelling_of[searched] != kAsListed;
    return is_respelled ? spellings.cells[spelling_of[searched]] : letters[searched];
  }

  static constexpr WordIndex kAsListed = ~WordIndex{0};

  DirectionSet directions = kAllDirections;
  bool wraps = false;
  bool fits_a_board = false;
  bool shares_codes = false;  ///< Whether one code may stand for several symbols.

  Board board;
  RepeatedBoard repeated;  ///< If lines wrap.
  bool grid_is_ascii = false;
  SymbolGrid symbols;             ///< Unless the grid is ASCII, whose codes are its symbols.
  bool hides_long_cells = false;  ///< Under a dictionary, no strategy finds a word through one.
  std::shared_ptr<const LongCells> long_cells;

  WordIndex word_count = 0;
  /// If there is one, it has the words.
  const Dictionary::Compiled* dictionary = nullptr;
  WordSet coded_words;
  bool has_letters = false;  ///< If not, the words are ASCII, and their codes are their letters.
  SymbolWords letters;
  CellSpellings spellings;
  /// For each coded word, unless none is respelled. A word's first spelling takes its place, and
  /// the others follow the list.
  std::vector<WordIndex> spelling_of;
};

}  // namespace puzzlemill::wordsearch
