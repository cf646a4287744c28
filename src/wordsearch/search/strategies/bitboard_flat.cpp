#include <algorithm>
#include <bitset>

#include "wordsearch/search/strategies/bitboard.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/bitboard_flat.cpp"
#include <hwy/foreach_target.h>
#endif

#include "wordsearch/search/strategies/masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

using BitTag = hn::CappedTag<std::uint64_t, 8>;
using Bits = hn::Vec<BitTag>;

void build_bitset(const Letter* cells, std::size_t blocks, Letter letter, std::uint64_t* bits) {
  for (std::size_t block = 0; block < blocks; ++block) {
    bits[block] = cells_with(cells + 64 * block, 0xFF, letter);
  }
}

/// A bitset as seen from some cells earlier.
class Shifted {
 public:
  Shifted(const std::uint64_t* bits, std::size_t cells)
      : bits_(bits + cells / 64), shift_(static_cast<int>(cells % 64)) {}

  [[nodiscard]] HWY_INLINE Bits at(std::size_t block) const {
    const Bits low = hn::LoadU(BitTag(), bits_ + block);
    const Bits high = hn::LoadU(BitTag(), bits_ + block + 1);
    // In two steps, because a shift by 64 is undefined.
    return hn::Or(hn::ShiftRightSame(low, shift_),
                  hn::ShiftLeftSame(hn::Add(high, high), 63 - shift_));
  }

 private:
  const std::uint64_t* bits_;
  int shift_;
};

/// Bits stand for the earliest cell of a match in memory, so a backward word is read reversed.
void search_direction(const FlatBitsets& bitsets, const Puzzle& puzzle, WordIndex word,
                      Direction direction, Matches& matches) {
  const Letters letters = puzzle.words[word];
  const Shape& shape = puzzle.board.shape();
  if (letters.size() > shape.longest_line(direction)) return;
  const bool backwards = direction >= kWest;
  const auto step = static_cast<std::size_t>(std::abs(shape.step(direction)));
  const std::size_t last = letters.size() - 1;
  const auto letter = [&](std::size_t index) {
    index = std::min(index, last);
    return Shifted(bitsets.of(letters[backwards ? last - index : index]), index * step);
  };
  const std::uint64_t* first = bitsets.of(letters[backwards ? last : 0]);
  const Shifted second = letter(1);
  const Shifted third = letter(2);
  const Shifted fourth = letter(3);

  const BitTag tag;
  const auto nothing = hn::Zero(tag);
  const bool counts = matches.wanted().counts_only && !matches.wanted().coverage;
  const std::size_t blocks = (static_cast<std::size_t>(shape.size()) - last * step + 63) / 64;
  Bits total = nothing;
  for (std::size_t block = 0; block < blocks; block += hn::Lanes(tag)) {
    Bits starts = hn::And(hn::And(hn::LoadU(tag, first + block), second.at(block)),
                          hn::And(third.at(block), fourth.at(block)));
    for (std::size_t next = 4; next <= last && !hn::AllTrue(tag, hn::Eq(starts, nothing)); ++next) {
      starts = hn::And(starts, letter(next).at(block));
    }
    if (counts) {
      total = hn::Add(total, hn::PopulationCount(starts));
      continue;
    }
    for (std::uint64_t lanes = bits_of(tag, hn::Ne(starts, nothing)); lanes != 0;) {
      std::array<std::uint64_t, 8> found;
      hn::StoreU(starts, tag, found.data());
      const std::size_t lane = pop_lowest(lanes);
      const std::size_t base = 64 * (block + lane) + (backwards ? last * step : 0);
      while (found[lane] != 0) {
        matches.add(word, static_cast<Cell>(base + pop_lowest(found[lane])), direction, last + 1);
      }
    }
  }
  if (counts) matches.add_count(word, hn::GetLane(hn::SumOfLanes(tag, total)));
}

void search_bitsets(const FlatBitsets& bitsets, const Puzzle& puzzle, Matches& matches) {
  for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
    for (DirectionSet left = puzzle.directions(word); left != 0 && !matches.should_stop();) {
      search_direction(bitsets, puzzle, word, static_cast<Direction>(pop_lowest(left)), matches);
    }
  }
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(build_bitset);
HWY_EXPORT(search_bitsets);

void FlatBitsets::build(const Puzzle& puzzle) {
  // Shifted loads of the last vector reach this far past a bitset's end.
  constexpr std::size_t kPadding = 16;
  const std::size_t blocks = (static_cast<std::size_t>(puzzle.board.shape().size()) + 63) / 64;
  std::bitset<256> used;
  letters_.clear();
  for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
    for (const Letter letter : puzzle.words[word]) {
      if (!used[letter]) letters_.push_back(letter);
      used[letter] = true;
    }
  }
  at_least(bits_, letters_.size() * (blocks + kPadding));
  std::size_t start = 0;
  for (const Letter letter : letters_) {
    start_of_[letter] = start;
    HWY_DYNAMIC_DISPATCH(build_bitset)(puzzle.board.cells(), blocks, letter, &bits_[start]);
    std::fill_n(&bits_[start + blocks], kPadding, 0);
    start += blocks + kPadding;
  }
}

void FlatBitsets::search(const Puzzle& puzzle, Matches& matches) const {
  HWY_DYNAMIC_DISPATCH(search_bitsets)(*this, puzzle, matches);
}

}  // namespace puzzlemill::wordsearch
#endif
