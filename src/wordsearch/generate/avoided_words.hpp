#pragma once

#include <vector>

#include "wordsearch/generate/recipe.hpp"
#include "wordsearch/generate/word_symbols.hpp"

namespace puzzlemill::wordsearch::generator {

/// The words that no filler is to spell.
class AvoidedWords {
 public:
  /// It leaves out words with a symbol above `largest`, which cannot be in the grid.
  AvoidedWords(const Recipe& recipe, SymbolTable& table, Symbol largest);

  /// Whether another recipe avoids the same words.
  [[nodiscard]] bool serves(const Recipe& recipe) const {
    return recipe.avoids_rude_words == has_rude_words_ && recipe.avoided_in_all == shared_ &&
           recipe.avoided == own_;
  }

  [[nodiscard]] const WordSet& codes() const { return codes_; }
  [[nodiscard]] Symbols operator[](WordIndex word) const { return symbols_[words_[word]]; }

 private:
  bool has_rude_words_;
  std::shared_ptr<const Texts> shared_;
  Texts own_;
  WordSymbols symbols_;
  std::vector<Word> words_;
  WordSet codes_;
};

}  // namespace puzzlemill::wordsearch::generator
