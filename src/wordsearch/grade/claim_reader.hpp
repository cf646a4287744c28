#pragma once

#include <span>
#include <vector>

#include "wordsearch/grade/claim_maker.hpp"
#include "wordsearch/grade/scanner.hpp"

namespace puzzlemill::wordsearch::grade {

/// Reads a response's claims, by deciding which word each of its places is about.
class ClaimReader {
 public:
  void read(PaddedText response, ListedWords& words, const Extent& grid, const Options& options);

  // They last until the next call.
  [[nodiscard]] std::span<const Claim> claims() const { return maker_.claims; }
  [[nodiscard]] std::span<const Square> cells_of(const Claim& claim) const {
    return std::span(maker_.cells).subspan(claim.first_cell, claim.cell_count);
  }

 private:
  using Clues = std::span<const Clue>;

  void read_statement(Clues clues);
  bool read_respectively(Clues clues);
  void read_unnamed(Clues clues);
  void begin_word(const Name& name);
  void add(Clues clues);
  void end_word();

  Buffer unescaped_;
  Scanner scanner_;
  ClaimMaker maker_;
  Clues section_;  ///< The direction of the words that give none.

  // The word in hand.
  Name name_;
  std::vector<Clue> clues_;
  Progress progress_;
};

}  // namespace puzzlemill::wordsearch::grade
