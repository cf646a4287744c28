#pragma once

#include <cstdint>
#include <vector>

#include "wordsearch/encode/encoded_puzzle.hpp"

namespace puzzlemill::wordsearch {

/// A puzzle as the searches for bent words see it. Words and cells are strings of bytes, which are
/// the same exactly where the letters are: a code for each letter or, if there are too many, UTF-8.
class BentBoard {
 public:
  void read(const EncodedPuzzle& puzzle);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] DirectionSet directions() const { return directions_; }
  [[nodiscard]] const WordSet& words() const { return *words_; }

  /// A cell's first byte, or kHole if no word can use it.
  [[nodiscard]] Letter head(Cell cell) const { return heads_[cell]; }
  /// Its other bytes.
  [[nodiscard]] Letters tail(Cell cell) const {
    if (tails_.empty()) return {};
    return {tails_.data() + tail_starts_[cell], tails_.data() + tail_starts_[cell + 1]};
  }

  /// Takes a cell's bytes off the front of a word, if it begins with them.
  bool take(Cell cell, Letters& word) const;
  [[nodiscard]] bool spells(Path path, Letters word) const;

 private:
  const Alphabet* choose_words(const EncodedPuzzle& puzzle);
  bool code_words(const SymbolWords& words);
  void add_cell(Symbols letters, const Alphabet* alphabet);

  Shape shape_;
  DirectionSet directions_ = kAllDirections;
  const WordSet* words_ = nullptr;
  const Letter* heads_ = nullptr;
  std::vector<Letter> own_heads_;
  std::vector<Letter> tails_;
  std::vector<std::uint32_t> tail_starts_;
  WordSet own_words_;
  Alphabet own_alphabet_;
  Buffer bytes_;
};

}  // namespace puzzlemill::wordsearch
