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

  /// Solves a puzzle as text, as `run` will. That may find more: cells that join their neighbours
  /// could spell a word that is cut into other cells, and a language takes some letters for others.
  /// It gives the matches that lie within no hidden word, or nothing if a word is not in its place
  /// or, unless words `may_nest`, lies within another.
  std::optional<std::span<const Occurrence>> find_strays(const Puzzle& puzzle, bool may_nest);

 private:
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace puzzlemill::wordsearch::generator
