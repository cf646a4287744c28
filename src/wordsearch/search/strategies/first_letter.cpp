#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/anchor.hpp"

namespace puzzlemill::wordsearch {
namespace {

class FirstLetter final : public Strategy {
 public:
  void search(const Puzzle& puzzle, Matches& matches) override {
    for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
      search_from_first_letter(puzzle, word, matches);
    }
  }
};

}  // namespace

std::unique_ptr<Strategy> make_first_letter() { return std::make_unique<FirstLetter>(); }

}  // namespace puzzlemill::wordsearch
