#pragma once

#include <span>

#include "base/problem.hpp"
#include "wordsearch/encode/alphabet.hpp"
#include "wordsearch/encode/board.hpp"
#include "wordsearch/encode/dictionary.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/model/grid.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::wordsearch {

/// A view of a request that is ready to be searched. It lasts until its encoder's next request.
struct EncodedPuzzle {
  Shape shape;
  /// Null for a puzzle that does not fit a board, whose cells the encoder has split instead.
  const Board* board = nullptr;
  /// In the board's codes or, without a board, as folded UTF-8.
  const WordSet* words = nullptr;
  std::span<const PaddedText> spellings;
  bool spellings_are_plain = false;
};

/// Checks one request after another, and turns its text into letter codes.
class Encoder {
 public:
  /// `dictionary` may be null.
  explicit Encoder(const Dictionary* dictionary) : dictionary_(dictionary) {}

  Problem encode(const Request& request, EncodedPuzzle& puzzle);

  /// Finds the faults that encode() would, except that the request may lack words. It also splits
  /// the cells.
  Problem check(const Request& request);

  /// Makes written() and folded() those of the last request, unless they are already.
  Problem split_cells(const Request& request);
  [[nodiscard]] const Grid& written() const { return written_; }
  [[nodiscard]] const Grid& folded() const { return folded_; }

 private:
  Problem encode_words(const Request& request, EncodedPuzzle& puzzle);
  Problem use_dictionary(text::Folding folding, EncodedPuzzle& puzzle);
  Problem encode_grid(const Request& request, EncodedPuzzle& puzzle);

  const Dictionary* dictionary_;

  // The words of this puzzle: the encoder's own or the dictionary's.
  const WordSet* coded_words_ = nullptr;   ///< Null if they have too many different letters.
  const WordSet* folded_words_ = nullptr;  ///< Null until needed.
  const Alphabet* alphabet_ = nullptr;
  WordSet own_coded_;
  WordSet own_folded_;
  Alphabet own_alphabet_;

  Board board_;
  bool has_cells_ = false;
  Grid written_;
  Grid folded_;
};

}  // namespace puzzlemill::wordsearch
