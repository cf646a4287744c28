#pragma once

#include <cstddef>
#include <cstring>

#include "base/bits.hpp"
#include "wordsearch/search/strategy.hpp"

// What the strategies share that start from one cell of a word.
namespace puzzlemill::wordsearch {

/// Adds the matches, in some directions, that have the word's letter number `anchor` on `cell`.
inline void extend_both_ways(const Puzzle& puzzle, WordIndex word, std::size_t anchor, Cell cell,
                             DirectionSet directions, Matches& matches) {
  const Letters letters = puzzle.words[word];
  for (directions &= puzzle.directions(word); directions != 0;) {
    const auto direction = static_cast<Direction>(pop_lowest(directions));
    const Cell step = puzzle.board.shape().step(direction);
    if (!puzzle.board.spells(letters.subspan(anchor + 1), cell + step, step)) continue;
    Cell start = cell;
    std::size_t left = anchor;
    for (; left > 0 && puzzle.board.cells()[start - step] == letters[left - 1]; --left)
      start -= step;
    if (left == 0) matches.add(word, start, direction, letters.size());
  }
}

inline void search_from_first_letter(const Puzzle& puzzle, WordIndex word, Matches& matches) {
  const Letter* const cells = puzzle.board.cells();
  const Letter* const end = cells + puzzle.board.shape().size();
  for (const Letter* at = cells; !matches.should_stop(); ++at) {
    at = static_cast<const Letter*>(
        std::memchr(at, puzzle.words[word][0], static_cast<std::size_t>(end - at)));
    if (at == nullptr) return;
    extend_both_ways(puzzle, word, 0, at - cells, kAllDirections, matches);
  }
}

}  // namespace puzzlemill::wordsearch
