#include <cstring>
#include <vector>

#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/unrolled.hpp"

namespace puzzlemill::wordsearch {
namespace {

class Lines final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override { lines_.read(puzzle.board); }

  void search(const Puzzle& puzzle, Matches& matches) override {
    for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
      const Letters letters = puzzle.words[word];
      reversed_.assign(letters.rbegin(), letters.rend());
      for (const bool backwards : {false, true}) {
        const Letter* needle = backwards ? reversed_.data() : letters.data();
        const Letters text = lines_.text();
        for (std::size_t at = 0; !matches.should_stop(); ++at) {
          const void* hit = memmem(text.data() + at, text.size() - at, needle, letters.size());
          if (hit == nullptr) break;
          at = static_cast<std::size_t>(static_cast<const Letter*>(hit) - text.data());
          lines_.report(puzzle, word, at, backwards, matches);
        }
      }
    }
  }

 private:
  Unrolled lines_;
  std::vector<Letter> reversed_;
};

}  // namespace

std::unique_ptr<Strategy> make_lines() { return std::make_unique<Lines>(); }

}  // namespace puzzlemill::wordsearch
