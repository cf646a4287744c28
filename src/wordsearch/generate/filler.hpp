#pragma once

#include <span>
#include <vector>

#include "wordsearch/generate/symbol_table.hpp"

namespace puzzlemill::wordsearch::generator {

/// The letters for the cells that no word takes.
class Filler {
 public:
  /// A fair sample of some text, so that filler drawn from here looks like that.
  void imitate(Symbols text);
  /// Half of it imitates the words, and half has each of their letters and the alphabet's equally
  /// often. So no letter shows that its cell belongs to a word, nor that it does not.
  void blend(Symbols words, Symbols alphabet);
  void leave_out(Symbol symbol);

  /// To draw from.
  [[nodiscard]] Symbols sample() const { return sample_; }
  /// The different letters, in order.
  [[nodiscard]] Symbols letters() const { return letters_; }
  /// Goes round those.
  [[nodiscard]] Symbol after(Symbol letter) const;

 private:
  void set_letters(Symbols some, Symbols more);

  std::vector<Symbol> sample_;
  std::vector<Symbol> letters_;
  std::vector<std::uint8_t> is_letter_;
};

}  // namespace puzzlemill::wordsearch::generator
