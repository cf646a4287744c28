#pragma once

#include <span>

#include "base/problem.hpp"
#include "wordsearch/encode/cell_folder.hpp"
#include "wordsearch/encode/encoded_puzzle.hpp"
#include "wordsearch/model/grid.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::wordsearch {

/// Checks one request after another, and turns its text into letter codes.
class Encoder {
 public:
  /// `dictionary` may be null.
  explicit Encoder(const Dictionary* dictionary) : dictionary_(dictionary) {}

  [[nodiscard]] const Dictionary* dictionary() const { return dictionary_; }
  void use(const Dictionary* dictionary) { dictionary_ = dictionary; }

  Problem encode(const Request& request, EncodedPuzzle& puzzle);

  /// Finds the faults that encode() would, except that the request may lack words. Of the puzzle,
  /// only the symbols are then ready.
  Problem check(const Request& request, EncodedPuzzle& puzzle);

  // The rest is about the last request.

  [[nodiscard]] const Spellings& spellings() const { return spellings_; }

  /// The cells as they were written. They are split on first use.
  const Grid& written(const Request& request);
  /// The same at no cost, if the grid is ASCII.
  [[nodiscard]] const Board& written_ascii() const { return written_ascii_; }

  /// A further word's folded letters, which last until the next call.
  Symbols fold_word(PaddedText word);

 private:
  Problem read_words(const Request& request, EncodedPuzzle& puzzle);
  Problem read_grid(const Request& request, EncodedPuzzle& puzzle);
  void code_for_dictionary(EncodedPuzzle& puzzle) const;
  void code_for_list(EncodedPuzzle& puzzle);

  const Dictionary* dictionary_;
  CellFolder folder_;
  Speller speller_;
  Spellings spellings_;
  bool is_split_ = false;
  Grid written_;
  Board written_ascii_;
  SymbolWords further_word_;
};

}  // namespace puzzlemill::wordsearch
