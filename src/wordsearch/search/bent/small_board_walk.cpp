#include "wordsearch/search/bent/small_board_walk.hpp"

#include <algorithm>
#include <bit>

#include "wordsearch/search/bent/trie_steps.hpp"

// The kernel has no vectors. It is compiled for each CPU for the sake of its bit instructions.
#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/bent/small_board_walk.cpp"
#include <hwy/foreach_target.h>
#endif
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

/// Each fork tries one more cell.
SmallBoardWalk::Round try_cells(const Trie& trie, const SmallBoardWalk::Tables& tables,
                                std::span<const SmallBoardWalk::Fork> forks, std::uint32_t* steps,
                                SmallBoardWalk::Round round) {
  const Trie::Node* const nodes = trie.nodes.data();
  const SmallBoardWalk::Cells long_cells = tables.long_cells;
  for (const auto [untried, used_before, parent, last_step] : forks) {
    const auto cell = static_cast<std::uint32_t>(std::countr_zero(untried));
    const SmallBoardWalk::Cells others = untried & (untried - 1);
    *round.forks = {others, used_before, parent, last_step};
    round.forks += others != 0 ? 1 : 0;

    std::uint32_t node =
        nodes[parent].first + std::popcount(nodes[parent].ranks & (tables.rank_bits[cell] - 1));
    if ((long_cells >> cell & 1) != 0) [[unlikely]] {
      std::uint32_t further = node;
      if (!descend(trie, further, tables.tails[cell])) continue;
      node = further;
    }
    const auto [ranks, first_child] = nodes[node];
    const SmallBoardWalk::Cells used = used_before | (untried ^ others);
    steps[round.step] = last_step << SmallBoardWalk::kCellBits | cell;
    *round.endings = {used, first_child, round.step};
    round.endings += ranks >> Trie::kEnd & 1;

    const auto& by_ranks = tables.cells_by_ranks;
    const SmallBoardWalk::Cells next = tables.neighbours[cell] & ~used &
                                       (by_ranks[0][ranks & 0xFF] | by_ranks[1][ranks >> 8 & 0xFF] |
                                        by_ranks[2][ranks >> 16 & 0xFF] | by_ranks[3][ranks >> 24]);
    *round.forks = {next, used, node, round.step++};
    round.forks += next != 0 ? 1 : 0;
    __builtin_prefetch(nodes + first_child);
  }
  return round;
}

void fill_tables(const std::array<SmallBoardWalk::Cells, 32>& cells_by_rank,
                 SmallBoardWalk::Tables& tables) {
  for (std::size_t byte = 0; byte < tables.cells_by_ranks.size(); ++byte) {
    SmallBoardWalk::Cells* const table = tables.cells_by_ranks[byte].data();
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit) {
      const SmallBoardWalk::Cells cells = cells_by_rank[8 * byte + bit];
      for (std::size_t low = 0; low < 1U << bit; ++low)
        table[(1U << bit) + low] = table[low] | cells;
    }
  }
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(try_cells);
HWY_EXPORT(fill_tables);

void SmallBoardWalk::find_neighbours(const Shape& shape, DirectionSet directions) {
  shape_ = shape;
  directions_ = directions;
  for (int cell = 0; cell < shape.rows * shape.cols; ++cell) {
    const Square at = {cell / shape.cols, cell % shape.cols};
    board_cells_[cell] = static_cast<std::uint32_t>(shape.cell(at));
    tables_.neighbours[cell] = 0;
    for (const Direction direction : kDirections) {
      const Square next = at.moved(direction);
      if (has(directions, direction) && shape.contains(next))
        tables_.neighbours[cell] |= Cells{1} << (next.row * shape.cols + next.col);
    }
  }
}

void SmallBoardWalk::read_cells(const BentBoard& board, const Trie& trie) {
  std::array<Cells, 32> cells_by_rank{};
  tables_.long_cells = doubtful_ = 0;
  for (int cell = 0; cell < shape_.rows * shape_.cols; ++cell) {
    const Cells bit = Cells{1} << cell;
    const Letter head = board.head(board_cells_[cell]);
    cells_by_rank[trie.rank_of[head]] |= bit;
    std::uint32_t ranks = tables_.rank_bits[cell] = rank_bit(trie, head);
    tables_.tails[cell] = board.tail(board_cells_[cell]);
    for (const Letter letter : tables_.tails[cell]) {
      tables_.long_cells |= bit;
      ranks |= rank_bit(trie, letter);
    }
    if ((ranks & trie.shared_ranks) != 0) doubtful_ |= bit;
  }
  cells_by_rank[Trie::kEnd] = 0;
  HWY_DYNAMIC_DISPATCH(fill_tables)(cells_by_rank, tables_);
}

bool SmallBoardWalk::walk(const BentBoard& board, const Trie& trie) {
  constexpr std::size_t kMostSteps = std::size_t{1} << 21;
  if (board.shape() != shape_ || board.directions() != directions_)
    find_neighbours(board.shape(), board.directions());
  read_cells(board, trie);
  std::size_t fork_count = 0;
  at_least(forks_, kMostCells);
  for (int cell = 0; cell < shape_.rows * shape_.cols; ++cell) {
    forks_[fork_count] = {Cells{1} << cell, 0, 0, 0};
    fork_count += (trie.nodes[0].ranks & tables_.rank_bits[cell]) != 0 ? 1 : 0;
  }
  ending_count_ = 0;
  for (std::uint32_t step = 0; fork_count > 0; forks_.swap(next_forks_)) {
    if (step + fork_count > kMostSteps) return false;
    const Round round = HWY_DYNAMIC_DISPATCH(try_cells)(
        trie, tables_, {forks_.data(), fork_count}, at_least(steps_, step + fork_count),
        {at_least(next_forks_, 2 * fork_count),
         at_least(endings_, ending_count_ + fork_count) + ending_count_, step});
    fork_count = static_cast<std::size_t>(round.forks - next_forks_.data());
    ending_count_ = static_cast<std::size_t>(round.endings - endings_.data());
    step = round.step;
  }
  return true;
}

Path SmallBoardWalk::path_of(const Ending& ending, std::uint32_t* room) const {
  const auto length = static_cast<std::size_t>(std::popcount(ending.used));
  std::uint32_t step = ending.last_step;
  for (std::size_t at = length; at-- > 0; step = steps_[step] >> kCellBits)
    room[at] = board_cells_[steps_[step] % kMostCells];
  return {room, length};
}

}  // namespace puzzlemill::wordsearch
#endif
