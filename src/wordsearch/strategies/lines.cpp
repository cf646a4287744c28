#include <cstring>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/strategies/all.hpp"

namespace puzzlemill::wordsearch {
namespace {

class Lines final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override {
    const Shape shape = puzzle.board.shape();
    const Letter* letters = puzzle.board.cells();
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

  void search(const Puzzle& puzzle, Matches& matches) override {
    for (WordIndex word = 0; word < puzzle.words.size() && !matches.over_limit(); ++word) {
      const Letters letters = puzzle.words[word];
      const auto report = [&](std::uint32_t source, bool backwards) {
        const auto axis = static_cast<Direction>(source % 4);
        const Direction direction = backwards ? opposite(axis) : axis;
        if (has(puzzle.directions(word), direction)) {
          matches.add(word, source / 4, direction, letters.size());
        }
      };
      find(letters, [&](std::size_t at) { report(sources_[at], false); });
      reversed_.assign(letters.rbegin(), letters.rend());
      find(reversed_, [&](std::size_t at) { report(sources_[at + letters.size() - 1], true); });
    }
  }

 private:
  template <class Found>
  void find(Letters needle, Found found) const {
    for (std::size_t from = 0;
         const void* hit = memmem(text_.data() + from, size_ - from, needle.data(), needle.size());
         ++from) {
      from = static_cast<std::size_t>(static_cast<const Letter*>(hit) - text_.data());
      found(from);
    }
  }

  std::vector<Letter> text_;
  std::vector<std::uint32_t> sources_;  ///< Each letter's cell, times four, plus its axis.
  std::size_t size_ = 0;
  std::vector<Letter> reversed_;
};

}  // namespace

std::unique_ptr<Strategy> make_lines() { return std::make_unique<Lines>(); }

}  // namespace puzzlemill::wordsearch
