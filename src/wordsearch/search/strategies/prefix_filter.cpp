#include "wordsearch/search/strategies/prefix_filter.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/bytes16.hpp"
#include "wordsearch/search/strategies/all.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/prefix_filter.cpp"
#include <hwy/foreach_target.h>
#endif
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kStrip = 256;

/// The gram table's slot for the line from each cell.
HWY_INLINE void hash_grams(const PrefixIndex& index, const Letter* cells, std::size_t count,
                           Cell step, std::uint16_t* slots) {
  const hn::CappedTag<std::uint16_t, 32> tag;
  const hn::Rebind<Letter, decltype(tag)> letter_tag;
  const auto weights = index.weights;
  const int shift = index.gram_shift;
  for (std::size_t cell = 0; cell < count; cell += hn::Lanes(tag)) {
    auto sum = hn::Zero(tag);
    const Letter* at = cells + cell;
#pragma GCC unroll 4
    for (const std::uint16_t weight : weights) {
      const auto letters = hn::PromoteTo(tag, hn::LoadU(letter_tag, at));
      sum = hn::Add(sum, hn::Mul(letters, hn::Set(tag, weight)));
      at += step;
    }
    hn::StoreU(hn::ShiftRightSame(sum, shift), tag, slots + cell);
  }
}

/// Lists the grams in cells [from, to) that may begin a word, as their first cell in memory times
/// eight plus a direction. Lookups are scalar, which beats gathers on most CPUs.
std::size_t find_grams(const PrefixIndex& index, const Puzzle& puzzle, Cell from, Cell to,
                       std::uint32_t* places) {
  const std::uint8_t* const table = index.grams.data();
  const std::uint64_t allowed = puzzle.allowed() * std::uint64_t{0x0101010101010101};
  std::uint32_t* next = places;
  for (; from < to; from += kStrip) {
    const std::size_t count = std::min(kStrip, static_cast<std::size_t>(to - from));
    alignas(64) std::array<std::array<std::uint16_t, kStrip>, 4> slots;
    for (const Direction axis : kAxes) {
      hash_grams(index, puzzle.board.cells() + from, count, puzzle.board.shape().step(axis),
                 slots[axis].data());
    }
    alignas(64) std::array<std::uint8_t, kStrip + 8> hits;
    for (std::size_t cell = 0; cell < count; ++cell) {
      hits[cell] = static_cast<std::uint8_t>(table[slots[0][cell]] + 2 * table[slots[1][cell]] +
                                             4 * table[slots[2][cell]] + 8 * table[slots[3][cell]]);
    }
    store(&hits[count], std::uint64_t{0});
    for (std::size_t cell = 0; cell < count; cell += 8) {
      std::uint64_t bits = load<std::uint64_t>(&hits[cell]) & allowed;
      const auto first = static_cast<std::uint32_t>(8 * (static_cast<std::size_t>(from) + cell));
      std::uint32_t* const end = next + std::popcount(bits);
      // Three at a time, needed or not, so that the loop's exit is predictable.
      do {
        for (int times = 0; times < 3; ++times, bits &= bits - 1) {
          *next++ = first + static_cast<std::uint32_t>(std::countr_zero(bits));
        }
      } while (bits != 0);
      next = end;
    }
  }
  return static_cast<std::size_t>(next - places);
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(find_grams);

bool PrefixFilter::search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) {
  constexpr Cell kBlock = 4096;
  const Shape& shape = puzzle.board.shape();
  steps_ = shape.steps();
  at_least(places_, 8 * static_cast<std::size_t>(std::min(kBlock, shape.size())) + 8);
  budget_ = Budget(steps_a_cell, puzzle);
  for (Cell from = 0; from < shape.size() && !matches.should_stop(); from += kBlock) {
    const Cell to = std::min(from + kBlock, shape.size());
    budget_.earn(to - from);
    const std::size_t count =
        HWY_DYNAMIC_DISPATCH(find_grams)(*index_, puzzle, from, to, places_.data());
    budget_.spend(2 * count);
    if (budget_.is_spent()) return false;
    start_candidates(puzzle.board, count);
    if (!follow_candidates(puzzle, count, matches)) return false;
  }
  return true;
}

void PrefixFilter::start_candidates(const Board& board, std::size_t count) {
  Candidate* const candidates = at_least(candidates_, count);
  const Letter* const cells = board.cells();
  const auto start_all = [&](auto gram) {
    for (std::size_t at = 0; at < count; ++at) {
      const std::uint32_t direction = places_[at] % 8;
      const std::int32_t step = steps_[direction];
      const auto start =
          static_cast<std::int32_t>(places_[at] / 8) - std::min(step, 0) * (gram - 1);
      std::uint64_t hash = 0;
      for (std::int32_t read = 0; read < gram; ++read) {
        hash = PrefixIndex::extend(hash, cells[start + read * step]);
      }
      candidates[at] = {hash, static_cast<std::uint32_t>(start) * 8 + direction,
                        start + (gram - 1) * step};
    }
  };
  // The usual length as a constant, which unrolls the inner loop.
  if (index_->gram == 4) return start_all(std::integral_constant<std::int32_t, 4>());
  start_all(static_cast<std::int32_t>(index_->gram));
}

bool PrefixFilter::follow_candidates(const Puzzle& puzzle, std::size_t count, Matches& matches) {
  const std::size_t room = 2 * count;
  Candidate* const ends = at_least(ends_, room);
  Candidate* const candidates = candidates_.data();
  const Letter* const cells = puzzle.board.cells();
  const std::uint8_t* const prefixes = index_->prefixes.data();
  const int shift = index_->prefix_shift;
  std::size_t ended = 0;
  for (auto length = static_cast<std::int32_t>(index_->gram); count > 0; ++length) {
    budget_.spend(count);
    if (budget_.is_spent()) return false;
    if (ended + count > room && !confirm_ends(puzzle, std::exchange(ended, 0), matches))
      return false;
    std::size_t alive = 0;
    for (std::size_t at = 0; at < count; ++at) {
      const auto [hash, place, reached] = candidates[at];
      const unsigned known = prefixes[hash >> shift] >> PrefixIndex::quarter_of(hash);
      ends[ended] = {hash, place, length};
      ended += known & PrefixIndex::kIsWord;
      const std::int32_t next = reached + steps_[place % 8];
      const Letter letter = cells[next];
      candidates[alive] = {PrefixIndex::extend(hash, letter), place, next};
      alive += known / PrefixIndex::kGoesOn & (letter != kHole ? 1U : 0U);
    }
    count = matches.should_stop() ? 0 : alive;
  }
  return confirm_ends(puzzle, ended, matches);
}

bool PrefixFilter::confirm_ends(const Puzzle& puzzle, std::size_t count, Matches& matches) {
  const PrefixIndex& index = *index_;
  // A dictionary does not fit the nearest caches. With no branch between them, its misses overlap.
  WordIndex* const firsts = at_least(firsts_, count);
  for (std::size_t at = 0; at < count; ++at) {
    firsts[at] = index.first_word[ends_[at].hash >> index.word_shift];
    const WordIndex word = std::min(firsts[at], puzzle.words.size() - 1);
    __builtin_prefetch(&index.links[word]);
    __builtin_prefetch(puzzle.words[word].data());
  }
  for (std::size_t at = 0; at < count; ++at) {
    const auto [hash, place, length] = ends_[at];
    const auto direction = static_cast<Direction>(place % 8);
    for (WordIndex word = firsts[at]; word != PrefixIndex::kNoWord; word = index.links[word].next) {
      budget_.spend(1);
      if (index.links[word].hash != PrefixIndex::check_of(hash)) continue;
      const Letters letters = puzzle.words[word];
      budget_.spend(letters.size() / 4);
      if (std::ssize(letters) == length && has(puzzle.directions(word), direction) &&
          puzzle.board.spells(letters, place / 8, steps_[direction])) {
        matches.add(word, place / 8, direction, letters.size());
      }
    }
    if (budget_.is_spent()) return false;
    if (matches.should_stop()) break;
  }
  return true;
}

std::unique_ptr<Strategy> make_prefix_filter() { return std::make_unique<PrefixFilter>(); }

}  // namespace puzzlemill::wordsearch
#endif
