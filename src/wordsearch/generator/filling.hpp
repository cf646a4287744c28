#pragma once

#include <span>
#include <vector>
#include "wordsearch/automaton.hpp"
#include "wordsearch/generator/blueprint.hpp"
#include "wordsearch/generator/sheet.hpp"

namespace puzzlemill::wordsearch::generator {

/// Words that a new filler letter should not complete.
struct Taboo {
  const WordSet& words;
  const Automaton& automaton;
};

/// A whole grid: a sheet's words, then the message in the first free cells, then filler.
class Filling {
 public:
  Filling(const Blueprint& blueprint, const Sheet& sheet);

  void draw_filler(Random& random);
  /// Takes in the sheet's words as they now lie. The filler stays.
  void compose();

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Symbol at(Cell cell) const { return symbols_[cell]; }
  [[nodiscard]] bool is_filler(Cell cell) const {
    return cell >= message_end_ && sheet_.at(cell) == kNoSymbol;
  }
  /// Whether those cells spell the word, from either end.
  [[nodiscard]] bool holds(Symbols word, Stroke stroke) const;

  /// Draws a filler cell again. If it can, it takes a letter that completes no taboo word.
  void redraw(Cell cell, std::span<const Taboo> taboos, Effort& effort);

 private:
  void set(Cell cell, Symbol symbol);
  bool completes(const Taboo& taboo, Cell cell, Effort& effort) const;

  const Blueprint& blueprint_;
  const Sheet& sheet_;
  std::vector<Symbol> filler_;
  std::vector<Symbol> symbols_;
  Board board_;
  Cell message_end_ = 0;
};

}  // namespace puzzlemill::wordsearch::generator
