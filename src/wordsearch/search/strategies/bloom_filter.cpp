#include "wordsearch/search/strategies/bloom_filter.hpp"

#include <algorithm>

#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/confirmer.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/bloom_filter.cpp"
#include <hwy/foreach_target.h>
#endif

#include "wordsearch/search/strategies/masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

using gram_hash::kInner;
using gram_hash::kOuter;
using ByteTag = hn::CappedTag<std::uint8_t, 64>;
using Bytes = hn::Vec<ByteTag>;
using Candidate = BloomFilter::Candidate;

/// Each index is below 16, or has its top bit set and gives 0.
HWY_INLINE Bytes look_up(const std::array<std::uint8_t, 16>& table, Bytes indexes) {
#if HWY_TARGET == HWY_SCALAR
  const std::uint8_t index = hn::GetLane(indexes);
  return hn::Set(ByteTag(), index < table.size() ? table[index] : 0);
#else
  return hn::TableLookupBytesOr0(hn::LoadDup128(ByteTag(), table.data()), indexes);
#endif
}

/// Writes each cell's shares, in a plane of `count` bytes for each hash and place.
template <std::size_t Hashes>
HWY_INLINE void make_planes(const Letter* cells, std::size_t count, std::uint8_t* planes) {
  const ByteTag tag;
  for (std::size_t cell = 0; cell < count; cell += hn::Lanes(tag)) {
    const Bytes letters = hn::LoadU(tag, cells + cell);
    const Bytes low = hn::And(letters, hn::Set(tag, 15));
    const Bytes high = hn::ShiftRight<4>(letters);
#pragma GCC unroll 8
    for (std::size_t plane = 0; plane < 2 * Hashes; ++plane) {
      const gram_hash::Shares& shares = gram_hash::kShares[plane / 2][plane % 2];
      hn::Store(hn::Add(look_up(shares.low, low), look_up(shares.high, high)), tag,
                planes + plane * count + cell);
    }
  }
}

/// Not zero where a hash is missing from the set.
HWY_INLINE Bytes missing_from(const BloomIndex::HashSet& set, Bytes hashes) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> kBits = {1, 2, 4, 8, 16, 32, 64, 128,
                                                                     1, 2, 4, 8, 16, 32, 64, 128};
  const ByteTag tag;
  const Bytes byte = hn::And(hashes, hn::Set(tag, 0x8F));
  const Bytes bits =
      hn::Or(look_up(set[0], byte), look_up(set[1], hn::Xor(byte, hn::Set(tag, 0x80))));
  return hn::AndNot(bits, look_up(kBits, hn::ShiftRight<4>(hashes)));
}

/// Lists the places in cells [from, to) whose gram passes the filter, and returns how many. It
/// stops once they are more than `most`.
template <std::size_t Hashes>
std::size_t find_places(const BloomIndex& index, const Puzzle& puzzle, Cell from, Cell to,
                        std::size_t most, BloomFilter::Scratch& scratch) {
  const Shape shape = puzzle.board.shape();
  const auto count = static_cast<std::size_t>(to - from);
  const auto reach = static_cast<std::size_t>(3 * shape.step(kSouthEast));
  const std::size_t pitch = hwy::RoundUpTo(hwy::RoundUpTo(count, 64) + reach, 64);
  std::uint8_t* planes = at_least(scratch.shares, 2 * Hashes * pitch + 64);
  planes += -reinterpret_cast<std::uintptr_t>(planes) % 64;
  make_planes<Hashes>(puzzle.board.cells() + from, pitch, planes);

  const ByteTag tag;
  alignas(16) std::array<BloomIndex::HashSet, Hashes> sets;
  for (std::size_t hash = 0; hash < Hashes; ++hash) sets[hash] = index.set(hash);
  const std::array<int, 4> offsets = index.offsets();
  std::uint32_t* const places = at_least(scratch.places, 4 * count + 8);
  std::uint32_t* end = places;
  for (const Direction axis : kAxes) {
    if (!has(puzzle.allowed(), axis) && !has(puzzle.allowed(), opposite(axis))) continue;
    const Cell step = shape.step(axis);
    const std::uint8_t* const first = planes + kOuter * pitch;
    const std::uint8_t* const second = planes + kInner * pitch + offsets[1] * step;
    const std::uint8_t* const third = planes + kInner * pitch + offsets[2] * step;
    const std::uint8_t* const fourth = planes + kOuter * pitch + offsets[3] * step;
    // No gram starts in the last rows of a column or a diagonal.
    const Cell starts = std::min(to, shape.size() - offsets[3] * step) - from;
    for (Cell cell = 0; cell < starts && static_cast<std::size_t>(end - places) <= most;
         cell += 64) {
      std::uint64_t passed = 0;
      for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(tag)) {
        Bytes missing = hn::Zero(tag);
#pragma GCC unroll 4
        for (std::size_t hash = 0; hash < Hashes; ++hash) {
          const std::size_t at = 2 * hash * pitch + static_cast<std::size_t>(cell) + lane;
          const Bytes hashes =
              hn::Add(hn::Add(hn::Load(tag, first + at), hn::LoadU(tag, second + at)),
                      hn::Add(hn::LoadU(tag, third + at), hn::LoadU(tag, fourth + at)));
          missing = hn::Or(missing, missing_from(sets[hash], hashes));
        }
        passed |= bits_of(tag, hn::Eq(missing, hn::Zero(tag))) << lane;
      }
      passed &= ~std::uint64_t{0} >> std::max<Cell>(cell + 64 - starts, 0);
      end = append_places<3>(passed, static_cast<std::uint32_t>(8 * (from + cell)) + axis, end);
    }
  }
  return static_cast<std::size_t>(end - places);
}

/// Gives each place the first reading for its gram, and drops those that have none. More than
/// `most` means that it gave up.
std::size_t start_candidates(const BloomIndex& index, const Puzzle& puzzle, Cell from, Cell to,
                             std::size_t most, BloomFilter::Scratch& scratch) {
  const auto find = index.hashes() == 2   ? find_places<2>
                    : index.hashes() == 3 ? find_places<3>
                                          : find_places<4>;
  const std::size_t count = find(index, puzzle, from, to, most, scratch);
  if (count > most) return count;
  const Steps steps = puzzle.board.shape().steps();
  const Letter* const cells = puzzle.board.cells();
  const BloomIndex::Chains chains = index.chains();
  Candidate* const candidates = at_least(scratch.candidates, count);
  Candidate* end = candidates;
  const auto start_all = [&](Cell second, Cell third, Cell fourth) {
    for (const std::uint32_t place : std::span(scratch.places).first(count)) {
      const Letter* const at = cells + place / 8;
      const Cell step = steps[place % 8];
      const Gram gram = Gram{at[0]} | Gram{at[second * step]} << 8 | Gram{at[third * step]} << 16 |
                        Gram{at[fourth * step]} << 24;
      const BloomIndex::Reading reading = chains.first(gram);
      *end = {place + (BloomIndex::is_reversed(gram) ? kWest : kEast), reading};
      end += reading >= 0 ? 1 : 0;
    }
  };
  // The usual offsets as constants, which saves the multiplications.
  const std::array<int, 4>& offsets = index.offsets();
  offsets[3] == 3 ? start_all(1, 2, 3) : start_all(offsets[1], offsets[2], offsets[3]);
  return static_cast<std::size_t>(end - candidates);
}

HWY_INLINE Direction direction_of(Candidate candidate) {
  return static_cast<Direction>((candidate.place ^ candidate.reading << 2) % 8);
}

/// Compares each candidate with the board, and moves it on to its next reading if it has one.
/// Returns how many are left.
std::size_t confirm_candidates(const BloomIndex& index, const Puzzle& puzzle,
                               std::span<Candidate> candidates, Matches& matches) {
  const Steps steps = puzzle.board.shape().steps();
  Steps to_start{};
  for (const Direction axis : kAxes) to_start[opposite(axis)] = index.offsets()[3] * steps[axis];
  const BloomIndex::Reading* const next = index.chains().next;
  Candidate* kept = candidates.data();
  for (std::span<Candidate> rest = candidates; !rest.empty() && !matches.should_stop();) {
    const std::span<Candidate> batch = rest.first(std::min(rest.size(), Matches::kBatch));
    rest = rest.subspan(batch.size());
    Confirmer confirmer(puzzle, matches);
    std::array<Candidate, Matches::kBatch> wanted;
    Candidate* end = wanted.data();
    for (const Candidate candidate :
         batch.first(puzzle.wanted_starts != nullptr ? batch.size() : 0)) {
      const Direction direction = direction_of(candidate);
      *end = candidate;
      end += puzzle.wanted_starts[candidate.place / 8 + to_start[direction]] >> direction & 1;
    }
    for (const auto [place, reading] :
         puzzle.wanted_starts != nullptr ? std::span(wanted.data(), end) : batch) {
      const Direction direction = direction_of({place, reading});
      confirmer.confirm(static_cast<WordIndex>(reading) / 2, place / 8 + to_start[direction],
                        direction, steps[direction]);
    }
    matches.end_batch(confirmer.end());
    for (const auto [place, reading] : batch) {
      *kept = {place, next[reading]};
      kept += next[reading] >= 0 ? 1 : 0;
    }
  }
  return static_cast<std::size_t>(kept - candidates.data());
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(start_candidates);
HWY_EXPORT(confirm_candidates);

void BloomFilter::Groups::build(const WordSet& words) {
  constexpr std::size_t kLong = 4;
  unsigned lengths = 0;
  for (WordIndex word = 0; word < words.size(); ++word)
    lengths |= 1U << std::min(words[word].size(), kLong);
  count = 0;
  for (const std::size_t length : {1, 2}) {
    if ((lengths >> length & 1) != 0) indexes[count++].build(words, length, length);
  }
  if (lengths >> 3 != 0)
    indexes[count++].build(words, (lengths >> 3 & 1) != 0 ? 3 : kLong, words.letter_count());
}

bool BloomFilter::search_within(std::size_t steps_a_cell, const Puzzle& puzzle, Matches& matches) {
  const Shape& shape = puzzle.board.shape();
  // A block's planes stay in the nearest cache, unless the three rows after it would outweigh it.
  const Cell block = std::max<Cell>(3072, Cell{8} * shape.stride);
  budget_ = Budget(steps_a_cell, puzzle);
  // A candidate is paid for in advance: one round on long words could take cells times letters.
  const std::size_t steps_each = 2 + puzzle.words.longest() / 32;
  for (Cell from = 0; from < shape.size(); from += block) {
    const Cell to = std::min(from + block, shape.size());
    budget_.earn(to - from);
    for (const BloomIndex& index : std::span(groups_->indexes).first(groups_->count)) {
      const std::size_t most = budget_.left() / steps_each;
      std::size_t count =
          HWY_DYNAMIC_DISPATCH(start_candidates)(index, puzzle, from, to, most, scratch_);
      if (count > most) return false;
      while (count > 0 && !matches.should_stop()) {
        budget_.spend(count * steps_each);
        if (budget_.is_spent()) return false;
        count = HWY_DYNAMIC_DISPATCH(confirm_candidates)(
            index, puzzle, std::span(scratch_.candidates).first(count), matches);
      }
    }
    if (matches.should_stop()) break;
  }
  return true;
}

std::unique_ptr<Strategy> make_bloom_filter() { return std::make_unique<BloomFilter>(); }

}  // namespace puzzlemill::wordsearch
#endif
