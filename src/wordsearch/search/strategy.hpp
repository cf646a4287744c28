#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include "wordsearch/encode/board.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/search/matches.hpp"

namespace puzzlemill::wordsearch {

/// What a strategy searches: letters are already folded, checked and coded.
class Puzzle {
 public:
  /// A stand-in's codes do not tell which matches cover the same cells, so there all are reported.
  enum Reports : std::uint8_t { kCellsOnce, kEveryReading };

  Puzzle(const Board& searched, const WordSet& sought, DirectionSet allowed,
         Reports reports = kCellsOnce)
      : board(searched),
        words(sought),
        by_symmetry_{allowed, reports == kCellsOnce ? allowed & ~(allowed << 4) : allowed,
                     reports == kCellsOnce ? allowed & -allowed : allowed} {}

  /// The directions in which a word is to be reported. They leave out those that would cover the
  /// same cells again, so no strategy has to think about palindromes.
  [[nodiscard]] DirectionSet directions(WordIndex word) const {
    return by_symmetry_[words.symmetry(word)];
  }
  [[nodiscard]] DirectionSet allowed() const { return by_symmetry_[kAsymmetric]; }

  const Board& board;
  const WordSet& words;
  /// If not null, for each cell the directions in which a match from it is wanted. A strategy may
  /// report others too.
  const Letter* wanted_starts = nullptr;

 private:
  std::array<DirectionSet, 3> by_symmetry_;
};

/// One way to search. An object serves one thread, and keeps its scratch between puzzles.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// Builds whatever search() needs. The two are apart so that `compare` can time each.
  virtual void prepare(const Puzzle& /*puzzle*/) {}

  /// Adds every match once, in any order.
  virtual void search(const Puzzle& puzzle, Matches& matches) = 0;

  /// A whole search, which leaves the matches in order.
  void run(const Puzzle& puzzle, const Matches::Wanted& wanted, Matches& matches) {
    matches.begin(puzzle.board.shape(), puzzle.words.size(), wanted);
    prepare(puzzle);
    search(puzzle, matches);
    matches.finish();
  }
};

struct StrategyKind {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Strategy> (*make)();
};

/// The default comes first.
std::span<const StrategyKind> strategies();

}  // namespace puzzlemill::wordsearch
