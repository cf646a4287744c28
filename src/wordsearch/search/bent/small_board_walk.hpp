#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/search/bent/bent_board.hpp"
#include "wordsearch/search/strategies/trie.hpp"

namespace puzzlemill::wordsearch {

/// Walks a trie along all the bent paths of a board whose cells are the bits of one word.
///
/// A walk that recurses mispredicts about one branch a step. This one takes all its paths a step
/// further in each round, and a path stays or goes by how far a pointer moves.
class SmallBoardWalk {
 public:
  using Cells = std::uint64_t;
  static constexpr int kMostCells = 64;
  static bool takes(const Shape& shape) { return shape.rows * shape.cols <= kMostCells; }

  /// A path at whose end the trie has a leaf.
  struct Ending {
    Cells used;
    std::uint32_t leaf;
    std::uint32_t last_step;
  };

  /// Returns false if there are too many paths to hold.
  bool walk(const BentBoard& board, const Trie& trie);

  // The rest is about the last walk.

  [[nodiscard]] std::span<const Ending> endings() const { return {endings_.data(), ending_count_}; }
  /// Those whose rank does not tell their letters.
  [[nodiscard]] Cells doubtful_cells() const { return doubtful_; }
  /// Writes a path, which has at most kMostCells.
  Path path_of(const Ending& ending, std::uint32_t* room) const;

  [[nodiscard]] bool is_bloated() const { return steps_.size() > (std::size_t{1} << 18); }

  // These are for the kernel.

  /// A path, and the cells that it has yet to try next.
  struct Fork {
    Cells untried;
    Cells used;
    std::uint32_t node;
    std::uint32_t last_step;
  };
  struct Tables {
    /// For each byte of a node's ranks and each of its values, the cells of those ranks.
    std::array<std::array<Cells, 256>, 4> cells_by_ranks;
    std::array<Cells, kMostCells> neighbours;
    std::array<std::uint32_t, kMostCells> rank_bits;
    std::array<Letters, kMostCells> tails;
    Cells long_cells;
  };
  /// Where a round writes next.
  struct Round {
    Fork* forks;
    Ending* endings;
    std::uint32_t step;
  };
  static constexpr int kCellBits = 6;

 private:
  void find_neighbours(const Shape& shape, DirectionSet directions);
  void read_cells(const BentBoard& board, const Trie& trie);

  Shape shape_;
  DirectionSet directions_ = 0;
  std::array<std::uint32_t, kMostCells> board_cells_{};
  Tables tables_{};
  Cells doubtful_ = 0;
  std::vector<Fork> forks_;
  std::vector<Fork> next_forks_;
  /// Each has the number of the step before it, and then kCellBits for its cell.
  std::vector<std::uint32_t> steps_;
  std::vector<Ending> endings_;
  std::size_t ending_count_ = 0;
};

}  // namespace puzzlemill::wordsearch
