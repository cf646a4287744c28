#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/generate/puzzle.hpp"

namespace puzzlemill::wordsearch::generator {

/// A word that was found in a grid.
struct Occurrence {
  WordIndex word;
  Square start;
  Direction direction;
  std::uint32_t length;
};

/// The generator's one way to the search. What it returns follows from the matching rules alone, so
/// the search may change its layout and its order without changing a seeded puzzle.
class Checker {
 public:
  Checker();
  ~Checker();

  /// All matches in all directions, sorted by word, row, column and direction. There are none if
  /// there would be over 2^23. They last until the next call.
  std::optional<std::span<const Occurrence>> find_all(const Frame& frame, const Letter* codes,
                                                      const WordSet& words);

  /// Whether each word is there once, and in its place, when the puzzle is solved as text. Cells
  /// that join their neighbours could spell a word that is cut into other cells.
  static bool is_sound_as_text(const Puzzle& puzzle);

 private:
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace puzzlemill::wordsearch::generator
