#include <algorithm>

#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/anchor.hpp"
#include "wordsearch/search/strategies/letter_lists.hpp"

namespace puzzlemill::wordsearch {
namespace {

class DoubleLetter final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override {
    const Letter* letters = puzzle.board.cells();
    const Shape shape = puzzle.board.shape();
    pairs_.build([&](auto add) {
      for (const Direction axis : kAxes) {
        for (Cell cell = 0; cell < shape.size(); ++cell) {
          if (letters[cell] == letters[cell + shape.step(axis)] && letters[cell] != kHole) {
            add(letters[cell], static_cast<std::uint32_t>(cell) * 4 + axis);
          }
        }
      }
    });
  }

  void search(const Puzzle& puzzle, Matches& matches) override {
    for (WordIndex word = 0; word < puzzle.words.size() && !matches.should_stop(); ++word) {
      const Letters letters = puzzle.words[word];
      const auto twin = std::adjacent_find(letters.begin(), letters.end());
      if (twin == letters.end()) {
        search_from_first_letter(puzzle, word, matches);
        continue;
      }
      const auto anchor = static_cast<std::size_t>(twin - letters.begin());
      for (const std::uint32_t pair : pairs_[*twin]) {
        if (matches.should_stop()) return;
        const auto axis = static_cast<Direction>(pair % 4);
        extend_both_ways(puzzle, word, anchor, pair / 4, only(axis), matches);
        extend_both_ways(puzzle, word, anchor + 1, pair / 4, only(opposite(axis)), matches);
      }
    }
  }

 private:
  LetterLists pairs_;  ///< The first cell of two equal neighbours, times four, plus their axis.
};

}  // namespace

std::unique_ptr<Strategy> make_double_letter() { return std::make_unique<DoubleLetter>(); }

}  // namespace puzzlemill::wordsearch
