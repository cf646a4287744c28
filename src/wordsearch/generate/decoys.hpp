#pragma once

#include <vector>

#include "wordsearch/generate/arrangement.hpp"
#include "wordsearch/search/automaton.hpp"

namespace puzzlemill::wordsearch::generator {

/// Draws near misses: listed words without their last letter.
class DecoyPicker {
 public:
  /// Appends the recipe's number of them to the words, whose codes are given. It returns false if
  /// each word is too short, or still holds a word or one to avoid without that letter.
  bool add_to(std::vector<PlacedWord>& words, const WordSet& codes, const CompiledRecipe& recipe,
              Effort& effort);

 private:
  Automaton listed_;
  Automaton unused_;
  std::vector<Word> candidates_;
};

}  // namespace puzzlemill::wordsearch::generator
