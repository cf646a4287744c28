#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/prefix_filter.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// Bitboards cost by the word, the filter by the cell. The crossovers are those of the word-count
/// sweeps in docs/performance.md. Bounding the words keeps bitboards linear.
bool suits_bitboards(const Puzzle& puzzle) {
  const WordSet& words = puzzle.words;
  const Shape& shape = puzzle.board.shape();
  // A dictionary's filter is built once, so its words cost nothing each.
  if (shape.is_small()) return words.size() <= (words.is_shared() ? 100U : 2000U);
  return words.size() <= (shape.size() < 1024 ? 6U : 16U) && words.letter_count() <= 256;
}

class Auto final : public Strategy {
 public:
  explicit Auto(std::unique_ptr<Strategy> fallback) : fallback_(std::move(fallback)) {}

  void prepare(const Puzzle& puzzle) override {
    if (suits_bitboards(puzzle)) return bitboard_->prepare(puzzle);
    filter_.prepare(puzzle);
  }

  void search(const Puzzle& puzzle, Matches& matches) override {
    if (suits_bitboards(puzzle)) return bitboard_->search(puzzle, matches);
    // A repetitive grid keeps the filter's candidates alive. By this many steps a cell it has lost
    // to the automaton, which is linear on anything.
    constexpr std::size_t kStepsACell = 12;
    if (filter_.search_within(kStepsACell, puzzle, matches)) return;
    matches.restart();
    fallback_->prepare(puzzle);
    fallback_->search(puzzle, matches);
  }

 private:
  std::unique_ptr<Strategy> bitboard_ = make_bitboard();
  PrefixFilter filter_;
  std::unique_ptr<Strategy> fallback_;
};

}  // namespace

std::unique_ptr<Strategy> make_auto_over(std::unique_ptr<Strategy> fallback) {
  return std::make_unique<Auto>(std::move(fallback));
}

std::unique_ptr<Strategy> make_auto() { return make_auto_over(make_automaton()); }

}  // namespace puzzlemill::wordsearch
