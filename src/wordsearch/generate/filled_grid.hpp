#pragma once

#include <span>
#include <vector>
#include "wordsearch/generate/compiled_recipe.hpp"
#include "wordsearch/generate/placement.hpp"
#include "wordsearch/search/automaton.hpp"

namespace puzzlemill::wordsearch::generator {

/// Words that a new filler letter should not complete.
struct ForbiddenWords {
  const WordSet& words;
  const Automaton& automaton;
};

/// A whole grid: the placed words, then the message in the first free cells, then filler.
class FilledGrid {
 public:
  FilledGrid(const CompiledRecipe& recipe, const Placement& placement)
      : recipe_(recipe), placement_(placement) {}

  /// Comes first, and again whenever the recipe has changed.
  void begin();
  void draw_filler(Random& random);
  /// Takes in the placed words as they now lie. The filler stays.
  void compose();

  /// Both by the frame's numbers.
  [[nodiscard]] Symbols symbols() const { return symbols_; }
  [[nodiscard]] const Letter* codes() const { return codes_.data() + margin(); }
  [[nodiscard]] bool is_after_message(Cell cell) const { return cell >= message_end_; }
  [[nodiscard]] bool is_filler(Cell cell) const {
    return is_after_message(cell) && placement_.at(cell) == kNoSymbol;
  }
  /// Whether those cells spell the word, from either end.
  [[nodiscard]] bool holds(Symbols word, WordStart start) const;

  /// Draws a filler cell again. It returns whether it found a letter that completes no forbidden
  /// word.
  bool redraw(Cell cell, std::span<const ForbiddenWords> forbidden, Effort& effort);

 private:
  /// The longest step.
  [[nodiscard]] Cell margin() const { return frame_.stride + 1; }
  void set(Cell cell, Symbol symbol);
  bool completes(const ForbiddenWords& list, Cell cell, Effort& effort) const;

  const CompiledRecipe& recipe_;
  const Placement& placement_;
  Frame frame_;
  std::vector<Symbol> filler_;
  std::vector<Symbol> symbols_;
  std::vector<Letter> codes_;  ///< With a margin of holes on either side.
  Cell message_end_ = 0;
};

}  // namespace puzzlemill::wordsearch::generator
