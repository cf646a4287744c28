#pragma once

#include <cstddef>

#include "base/bytes16.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

/// Writes down those of a SIMD kernel's candidates that are matches. It holds copies of what it
/// needs, so that they stay in registers.
class Confirmer {
 public:
  /// It takes up to Matches::kBatch candidates.
  Confirmer(const Puzzle& puzzle, Matches& matches)
      : puzzle_(puzzle),
        cells_(puzzle.board.cells()),
        words_(puzzle.words.view()),
        allowed_(puzzle.allowed()),
        longest_at_once_(puzzle.board.has_deep_margins() ? Board::kDeepSteps : 0),
        end_(matches.begin_batch()) {}

  /// The word's first `Known` letters are not looked at.
  template <std::size_t Known = 0>
  [[gnu::always_inline]] void confirm(WordIndex word, Cell start, Direction direction, Cell step) {
    const WordSet::Word sought = words_.words[word];
    const std::uint32_t length = sought.length_if_asymmetric();
    if (length > longest_at_once_) [[unlikely]] {
      end_ = confirm_slowly(puzzle_, word, start, direction, end_);
      return;
    }
    if (count_equal<Known>(words_.letters + sought.start(), cells_ + start, step) >= length &&
        has(allowed_, direction)) [[likely]] {
      *end_++ = Match(word, start, direction, length);
    }
  }

  /// For Matches::end_batch().
  [[nodiscard]] Match* end() const { return end_; }

 private:
  /// Compares twelve cells whatever the word's length, since a loop's exit would be mispredicted.
  template <std::size_t Known>
  [[gnu::always_inline]] static unsigned count_equal(const Letter* word, const Letter* at,
                                                     Cell step) {
    Bytes16 line{};
    at += Cell{Known} * step;
#pragma GCC unroll 12
    for (std::size_t index = 0; index < Board::kDeepSteps - Known; ++index, at += step)
      line[index] = *at;
    return Known + count_while(where(line == load<Bytes16>(word + Known)));
  }

  [[gnu::noinline]] static Match* confirm_slowly(const Puzzle& puzzle, WordIndex word, Cell start,
                                                 Direction direction, Match* end) {
    const Letters letters = puzzle.words[word];
    if (has(puzzle.directions(word), direction) &&
        puzzle.board.spells(letters, start, puzzle.board.shape().step(direction)))
      *end++ = Match(word, start, direction, letters.size());
    return end;
  }

  const Puzzle& puzzle_;
  const Letter* cells_;
  WordSet::View words_;
  DirectionSet allowed_;
  std::uint32_t longest_at_once_;
  Match* end_;
};

}  // namespace puzzlemill::wordsearch
