#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

/// Every row, column and diagonal of a board as one text, with a hole after each line.
class Unrolled {
 public:
  void read(const Board& board) {
    const Shape shape = board.shape();
    const Letter* letters = board.cells();
    const auto most = 4 * static_cast<std::size_t>(shape.size() + shape.cols);
    Letter* text = at_least(text_, most);
    std::uint32_t* sources = at_least(sources_, most);
    std::size_t size = 0;
    for (const Direction axis : kAxes) {
      for_each_line_start(shape, axis, [&](Square at) {
        for (; shape.contains(at); at = at.moved(axis), ++size) {
          text[size] = letters[shape.cell(at)];
          sources[size] = static_cast<std::uint32_t>(shape.cell(at)) * 4 + axis;
        }
        text[size++] = kHole;
      });
    }
    size_ = size;
  }

  [[nodiscard]] Letters text() const { return {text_.data(), size_}; }

  /// The word, or its reverse, stands in the text from `at` on.
  void report(const Puzzle& puzzle, WordIndex word, std::size_t at, bool reversed,
              Matches& matches) const {
    const std::size_t length = puzzle.words[word].size();
    const std::uint32_t source = sources_[reversed ? at + length - 1 : at];
    const auto axis = static_cast<Direction>(source % 4);
    const Direction direction = reversed ? opposite(axis) : axis;
    if (has(puzzle.directions(word), direction)) matches.add(word, source / 4, direction, length);
  }

 private:
  std::vector<Letter> text_;
  std::vector<std::uint32_t> sources_;  ///< Each letter's cell, times four, plus its axis.
  std::size_t size_ = 0;
};

}  // namespace puzzlemill::wordsearch
