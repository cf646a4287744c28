#include <algorithm>

#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/anchor.hpp"
#include "wordsearch/search/strategies/letter_lists.hpp"

namespace puzzlemill::wordsearch {
namespace {

class RareLetter final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override {
    const Letter* letters = puzzle.board.cells();
    const auto size = static_cast<std::uint32_t>(puzzle.board.shape().size());
    cells_.build([&](auto add) {
      for (std::uint32_t cell = 0; cell < size; ++cell) add(letters[cell], cell);
    });
  }

  void search(const Puzzle& puzzle, Matches& matches) override {
    for (WordIndex word = 0; word < puzzle.words.size() && !matches.should_stop(); ++word) {
      const Letters letters = puzzle.words[word];
      const auto rarest = std::min_element(letters.begin(), letters.end(), [&](Letter a, Letter b) {
        return cells_[a].size() < cells_[b].size();
      });
      const auto anchor = static_cast<std::size_t>(rarest - letters.begin());
      for (const Cell cell : cells_[*rarest]) {
        if (matches.should_stop()) return;
        extend_both_ways(puzzle, word, anchor, cell, kAllDirections, matches);
      }
    }
  }

 private:
  LetterLists cells_;
};

}  // namespace

std::unique_ptr<Strategy> make_rare_letter() { return std::make_unique<RareLetter>(); }

}  // namespace puzzlemill::wordsearch
