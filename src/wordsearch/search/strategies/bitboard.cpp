#include "wordsearch/search/strategies/bitboard.hpp"

#include "wordsearch/search/strategies/all.hpp"

namespace puzzlemill::wordsearch {
namespace {

class Bitboard final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override {
    if (puzzle.board.shape().is_small()) return small_.build(puzzle.board);
    flat_.build(puzzle);
  }

  void search(const Puzzle& puzzle, Matches& matches) override {
    if (puzzle.board.shape().is_small()) return small_.search(puzzle, matches);
    flat_.search(puzzle, matches);
  }

 private:
  SmallBitboards small_;
  FlatBitsets flat_;
};

}  // namespace

std::unique_ptr<Strategy> make_bitboard() { return std::make_unique<Bitboard>(); }

}  // namespace puzzlemill::wordsearch
