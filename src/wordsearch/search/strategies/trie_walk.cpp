#include "wordsearch/search/strategies/trie_walk.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "wordsearch/search/strategies/all.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/trie_walk.cpp"
#include <hwy/foreach_target.h>
#endif

#include "wordsearch/search/strategies/masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

using Round = TrieWalk::Round;
using Walk = TrieWalk::Walk;
using LaneTag = hn::CappedTag<std::int32_t, 16>;

HWY_INLINE auto ranks_at(const Letter* cells) {
  return hn::PromoteTo(LaneTag(), hn::LoadU(hn::Rebind<Letter, LaneTag>(), cells));
}

/// A bit for each of 64 cells from which the letters along an axis open a walk, and one for each
/// where they do so backwards.
template <int Depth>
HWY_INLINE std::pair<std::uint64_t, std::uint64_t> find_openings(const Trie& trie,
                                                                 const Letter* cells, Cell step) {
  const LaneTag tag;
  const auto* const table = reinterpret_cast<const std::int32_t*>(trie.openings.data());
  std::uint64_t forwards = 0;
  std::uint64_t backwards = 0;
  for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(tag)) {
    auto way = ranks_at(cells + lane);
#pragma GCC unroll 3
    for (int depth = 1; depth <= Depth; ++depth)
      way = hn::Or(hn::ShiftLeft<Trie::kRankBits>(way), ranks_at(cells + lane + depth * step));
    const auto bits = hn::Shr(hn::GatherIndex(tag, table, hn::ShiftRight<4>(way)),
                              hn::And(way, hn::Set(tag, 15)));
    forwards |= bits_of(tag, hn::TestBit(bits, hn::Set(tag, 1))) << lane;
    backwards |= bits_of(tag, hn::TestBit(bits, hn::Set(tag, 1 << 16))) << lane;
  }
  return {forwards, backwards};
}

/// Notes whether a walk has read a word of so many letters, and takes it one rank further.
HWY_INLINE void step_walk(const Trie::Node* nodes, Trie::Node node, std::uint32_t place,
                          Letter rank, std::int32_t next_cell, std::uint32_t length, Round& round) {
  constexpr std::uint32_t kEndBit = 1U << Trie::kEnd;
  *round.endings = {node.first, place, length};
  round.endings += node.ranks & kEndBit;
  const std::uint32_t bit = 1U << rank;
  const std::uint32_t child = node.first + std::popcount(node.ranks & (bit - 1));
  *round.walks = {child, place, next_cell};
  round.walks += (node.ranks & bit) > kEndBit ? 1 : 0;
  // The next round reads it, or the report reads the leaf beside it.
  __builtin_prefetch(nodes + child);
}

template <int Depth>
Round start_walks_at(const Trie& trie, const Board& ranks, DirectionSet allowed, Cell from, Cell to,
                     std::uint32_t* places, Round round) {
  const Steps steps = ranks.shape().steps();
  const Letter* const cells = ranks.cells();
  std::uint32_t* end = places;
  for (const Direction axis : kAxes) {
    const Cell step = steps[axis];
    // Each look starts a step early, since a word that ends at the edge may be read backwards from
    // it.
    for (Cell cell = from - step; cell < to - step; cell += 64) {
      const auto [forwards, backwards] = find_openings<Depth>(trie, cells + cell, step);
      if (has(allowed, axis))
        end = append_places<8>(forwards, static_cast<std::uint32_t>(8 * cell) + axis, end);
      if (has(allowed, opposite(axis))) {
        end = append_places<8>(
            backwards, static_cast<std::uint32_t>(8 * (cell + Depth * step)) + opposite(axis), end);
      }
    }
  }
  const Trie::Node* const starts = trie.starts.data();
  const Trie::Node* const nodes = trie.nodes.data();
  for (const std::uint32_t place : std::span(places, end)) {
    const Cell step = steps[place % 8];
    Cell cell = place / 8;
    std::size_t way = 0;
#pragma GCC unroll 3
    for (int depth = 0; depth < Depth; ++depth, cell += step)
      way = way << Trie::kRankBits | cells[cell];
    step_walk(nodes, starts[way], place, cells[cell], static_cast<std::int32_t>(cell + step), Depth,
              round);
  }
  return round;
}

/// The first round, for the cells in [from, to).
Round start_walks(const Trie& trie, const Board& ranks, DirectionSet allowed, Cell from, Cell to,
                  std::uint32_t* places, Round round) {
  const auto start = trie.start_depth == 3   ? start_walks_at<3>
                     : trie.start_depth == 2 ? start_walks_at<2>
                                             : start_walks_at<1>;
  return start(trie, ranks, allowed, from, to, places, round);
}

Round step_walks(const Trie& trie, const Board& ranks, std::span<Walk> walks, std::uint32_t length,
                 TrieWalk::Ending* endings) {
  const Steps steps = ranks.shape().steps();
  const Letter* const cells = ranks.cells();
  const Trie::Node* const nodes = trie.nodes.data();
  Round round = {walks.data(), endings};
  for (const auto [node, place, cell] : walks)
    step_walk(nodes, nodes[node], place, cells[cell], cell + steps[place % 8], length, round);
  return round;
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(start_walks);
HWY_EXPORT(step_walks);

void TrieWalk::prepare(const Puzzle& puzzle) {
  trie_ = &puzzle.words.indexed(scratch_);
  const Shape& shape = puzzle.board.shape();
  ranks_.reshape(shape);
  const std::uint8_t* const rank_of = trie_->rank_of.data();
  std::transform(puzzle.board.cells(), puzzle.board.cells() + shape.size(), ranks_.cells(),
                 [rank_of](Letter letter) { return rank_of[letter]; });
}

bool TrieWalk::search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) {
  constexpr Cell kBlock = 1024;  // A multiple of the 64 cells that are looked at together.
  const Shape& shape = puzzle.board.shape();
  // A word of one letter may start in the last row, which the early looks do not reach.
  const Cell size = shape.size() + (trie_->start_depth == 1 ? shape.step(kSouthEast) : 0);
  const auto most = static_cast<std::size_t>(8 * std::min(kBlock, size));
  budget_ = Budget(steps_a_cell, puzzle);
  for (Cell from = 0; from < size && !matches.should_stop(); from += kBlock) {
    const Cell to = std::min(from + kBlock, size);
    budget_.earn(to - from);
    const Round round = HWY_DYNAMIC_DISPATCH(start_walks)(
        *trie_, ranks_, puzzle.allowed(), from, to, at_least(places_, most + 8),
        {at_least(walks_, most), at_least(endings_, 2 * most)});
    if (!follow_walks(puzzle, round, matches)) return false;
  }
  return true;
}

bool TrieWalk::follow_walks(const Puzzle& puzzle, Round round, Matches& matches) {
  for (auto length = static_cast<std::uint32_t>(trie_->start_depth) + 1;
       round.walks != walks_.data(); ++length) {
    const std::span<Walk> walks(walks_.data(), round.walks);
    if (round.endings + walks.size() > endings_.data() + endings_.size()) {
      report(puzzle, std::exchange(round.endings, endings_.data()), matches);
      if (matches.should_stop()) return true;
    }
    budget_.spend(walks.size());
    if (budget_.is_spent()) return false;
    round = HWY_DYNAMIC_DISPATCH(step_walks)(*trie_, ranks_, walks, length, round.endings);
  }
  report(puzzle, round.endings, matches);
  return !budget_.is_spent();
}

void TrieWalk::report(const Puzzle& puzzle, const Ending* end, Matches& matches) {
  const Trie::Node* const nodes = trie_->nodes.data();
  for (const Ending* at = endings_.data(); at != end;) {
    const Ending* const batch_end = at + std::min<std::ptrdiff_t>(end - at, Matches::kBatch);
    Match* match = matches.begin_batch();
    for (; at != batch_end && nodes[at->leaf].ranks == Trie::kPlainWord; ++at)
      *match++ = {nodes[at->leaf].first, at->place / 8, static_cast<Direction>(at->place % 8),
                  at->length};
    matches.end_batch(match);
    if (at != batch_end) look_closer(puzzle, *at++, matches);
  }
}

void TrieWalk::look_closer(const Puzzle& puzzle, Ending ending, Matches& matches) {
  const auto [word_count, first] = trie_->nodes[ending.leaf];
  budget_.spend(std::size_t{word_count} * (1 + ending.length / 4));
  if (budget_.is_spent() || matches.should_stop()) return;
  const auto direction = static_cast<Direction>(ending.place % 8);
  const Cell start = ending.place / 8;
  for (const WordIndex word : std::span(trie_->sorted).subspan(first, word_count)) {
    if (has(puzzle.directions(word), direction) &&
        puzzle.board.spells(puzzle.words[word], start, puzzle.board.shape().step(direction)))
      matches.add(word, start, direction, ending.length);
  }
}

std::unique_ptr<Strategy> make_trie_walk() { return std::make_unique<TrieWalk>(); }

}  // namespace puzzlemill::wordsearch
#endif
