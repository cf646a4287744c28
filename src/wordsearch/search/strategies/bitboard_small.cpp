#include <algorithm>

#include "wordsearch/search/strategies/bitboard.hpp"
#include "wordsearch/search/strategies/confirmer.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/bitboard_small.cpp"
#include <hwy/foreach_target.h>
#endif

#include "wordsearch/search/strategies/masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

constexpr std::size_t kSide = Shape::kSmallSide;
constexpr std::size_t kTop = SmallBitboards::kTop;
using Table = SmallBitboards::Table;
using RowTag = hn::CappedTag<std::uint16_t, kSide>;
using Rows = hn::Vec<RowTag>;

/// Whether every cell has the same high bits, or is a hole. No letter may share the holes'
/// bitboard.
bool can_be_exact(const Letter* cells) {
  constexpr Letter kHigh = SmallBitboards::kHighBitsIfExact;
  std::uint64_t sound = ~std::uint64_t{0};
  for (const Letter* rows = cells; rows < cells + kSide * kSide; rows += 4 * kSide) {
    sound &= (cells_with(rows, 0xE0, kHigh) & ~cells_with(rows, 0x1F, 0)) |
             cells_with(rows, 0xFF, kHole);
  }
  return sound == ~std::uint64_t{0};
}

/// Five compares give a plane for each bit of a letter, and each bitboard is an AND of the planes
/// or their complements: far less work than a compare for each letter.
void build_table(const Letter* cells, Table& table) {
  alignas(32) std::array<std::array<std::uint16_t, kSide>, 5> planes;
  for (std::size_t plane = 0; plane < planes.size(); ++plane) {
    const auto bit = static_cast<Letter>(1U << plane);
    for (std::size_t row = 0; row < kSide; row += 4) {
      store(&planes[plane][row], cells_with(cells + row * kSide, bit, bit));
    }
  }
  table.is_exact = can_be_exact(cells);
  const RowTag tag;
  for (std::size_t row = 0; row < kSide; row += hn::Lanes(tag)) {
#pragma GCC unroll 32
    for (std::size_t letter = 0; letter < SmallBitboards::kBitboards; ++letter) {
      Rows rows = hn::Set(tag, 0xFFFF);
#pragma GCC unroll 5
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const Rows has_bit = hn::LoadU(tag, &planes[plane][row]);
        rows = (letter >> plane & 1) != 0 ? hn::And(rows, has_bit) : hn::AndNot(has_bit, rows);
      }
      hn::StoreU(rows, tag, &table.bitboards[letter][kTop + row]);
    }
  }
}

/// The bitboards of a word's first four letters.
struct OneWord {
  using Tag = RowTag;

  OneWord(const SmallBitboards::TopRows& all, const Letter* letters)
      : top_rows{all[letters[0]], all[letters[1]], all[letters[2]], all[letters[3]]} {}

  [[nodiscard]] HWY_INLINE Rows load(int letter, Cell row) const {
    return hn::LoadU(Tag(), top_rows[letter] + row);
  }

  std::array<const std::uint16_t*, 4> top_rows;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
/// A 512-bit register holds the bitboards of two words side by side.
struct TwoWords {
  using Tag = hn::CappedTag<std::uint16_t, 2 * kSide>;

  [[nodiscard]] HWY_INLINE hn::Vec<Tag> load(int letter, Cell row) const {
    return hn::Combine(Tag(), second.load(letter, row), first.load(letter, row));
  }

  OneWord first;
  OneWord second;
};
#endif

/// Where a batch of words may start.
struct Starts {
  static constexpr std::size_t kWords = 32;

  [[nodiscard]] DirectionSet directions(std::size_t word, unsigned row) const {
    return (ruled_out[word * kSide + row] >> 8) ^ kAllDirections;
  }

  // These two are for each word and row. The directions are in the high byte.
  alignas(64) std::array<std::uint16_t, kWords * kSide> cols;
  alignas(64) std::array<std::uint16_t, kWords * kSide> ruled_out;
  std::array<std::uint16_t, kWords> rows;
};

/// The cells from which a word's letter number `Count` is that many steps away.
template <Direction To, int Count, class Words>
HWY_INLINE auto steps_before(const Words& words, Cell row) {
  const auto rows = words.load(Count, row + kDown[To] * Count);
  if constexpr (kRight[To] > 0) return hn::ShiftRight<Count>(rows);
  if constexpr (kRight[To] < 0) return hn::ShiftLeft<Count>(rows);
  return rows;
}

template <Direction To, int... Counts, class Words, class Vector>
HWY_INLINE void look(const Words& words, Cell row, Vector& cols, Vector& ruled_out) {
  const typename Words::Tag tag;
  Vector starts = steps_before<To, 0>(words, row);
  ((starts = hn::And(starts, steps_before<To, Counts>(words, row))), ...);
  cols = hn::Or(cols, starts);
  const auto is_empty = hn::Eq(starts, hn::Zero(tag));
  // Either way is one instruction: an addition under a mask, or an average, which shifts a bit in.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  ruled_out = hn::IfThenElse(is_empty, hn::Add(ruled_out, hn::Set(tag, 0x100 << To)), ruled_out);
#else
  ruled_out = hn::AverageRound(ruled_out, hn::VecFromMask(tag, is_empty));
#endif
}

/// ANDs the first letter with those numbered `Counts`, in all eight directions, without a branch.
template <int... Counts, class Words>
HWY_INLINE void find_starts(const Words& words, std::size_t word, Starts& starts) {
  const typename Words::Tag tag;
  std::uint64_t rows = 0;
  for (Cell row = 0; row < Cell{kSide}; row += hn::Lanes(tag)) {
    auto cols = hn::Zero(tag);
    auto ruled_out = hn::Zero(tag);
    look<kEast, Counts...>(words, row, cols, ruled_out);
    look<kSouthEast, Counts...>(words, row, cols, ruled_out);
    look<kSouth, Counts...>(words, row, cols, ruled_out);
    look<kSouthWest, Counts...>(words, row, cols, ruled_out);
    look<kWest, Counts...>(words, row, cols, ruled_out);
    look<kNorthWest, Counts...>(words, row, cols, ruled_out);
    look<kNorth, Counts...>(words, row, cols, ruled_out);
    look<kNorthEast, Counts...>(words, row, cols, ruled_out);
    hn::StoreU(cols, tag, &starts.cols[word * kSide + row]);
    hn::StoreU(ruled_out, tag, &starts.ruled_out[word * kSide + row]);
    rows |= bits_of(tag, hn::Ne(cols, hn::Zero(tag))) << row;
  }
  constexpr std::size_t kWords = std::is_same_v<Words, OneWord> ? 1 : 2;
  std::memcpy(&starts.rows[word], &rows, kWords * sizeof starts.rows[word]);
}

HWY_NOINLINE void find_all_starts(const Table& table, WordSet::View words, std::size_t count,
                                  Starts& starts) {
  const SmallBitboards::TopRows& top_rows = table.is_exact ? table.exact : table.shared;
  const auto letters_of = [&](std::size_t at) {
    return OneWord(top_rows, words.letters + words.words[at].start());
  };
  for (std::size_t at = 0; at < count; ++at) {
    const std::size_t length = words.words[at].length();
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    if (at + 1 < count && length >= 4 && words.words[at + 1].length() >= 4) [[likely]] {
      find_starts<1, 2, 3>(TwoWords{letters_of(at), letters_of(at + 1)}, at, starts);
      ++at;
      continue;
    }
#endif
    if (length >= 4) [[likely]] {
      find_starts<1, 2, 3>(letters_of(at), at, starts);
    } else if (length == 3) {
      find_starts<1, 2>(letters_of(at), at, starts);
    } else if (length == 2) {
      find_starts<1>(letters_of(at), at, starts);
    } else {
      find_starts<>(letters_of(at), at, starts);
    }
  }
}

/// Tries every direction of a row from every column of it.
HWY_NOINLINE void confirm_all(const Starts& starts, const Puzzle& puzzle, WordIndex word,
                              Matches& matches) {
  static_assert(kSide * kDirections.size() <= Matches::kBatch);
  const Shape& shape = puzzle.board.shape();
  const std::size_t at = word % Starts::kWords;
  for (unsigned rows = starts.rows[at]; rows != 0;) {
    const unsigned row = pop_lowest(rows);
    Confirmer confirmer(puzzle, matches);
    for (unsigned cols = starts.cols[at * kSide + row]; cols != 0;) {
      const Cell cell = Cell{row} * shape.stride + pop_lowest(cols);
      for (DirectionSet left = starts.directions(at, row); left != 0;) {
        const auto direction = static_cast<Direction>(pop_lowest(left));
        confirmer.confirm(word, cell, direction, shape.step(direction));
      }
    }
    matches.end_batch(confirmer.end());
  }
}

/// Nearly every word has one start and one direction, which needs no loop. Returns a bit for each
/// word that has more, and so is still to do. The first `Known` letters are sure to be there.
template <std::size_t Known>
HWY_NOINLINE std::uint32_t confirm_single(const Starts& starts, const Puzzle& puzzle,
                                          WordIndex first, std::size_t count, Matches& matches) {
  const Steps steps = puzzle.board.shape().steps();
  Confirmer confirmer(puzzle, matches);
  std::uint32_t others = 0;
  for (std::size_t at = 0; at < count; ++at) {
    unsigned rows = starts.rows[at];
    if (rows == 0) continue;
    const unsigned row = pop_lowest(rows);
    unsigned cols = starts.cols[at * kSide + row];
    DirectionSet directions = starts.directions(at, row);
    const unsigned cell = row * steps[kSouth] + pop_lowest(cols);
    const auto direction = static_cast<Direction>(pop_lowest(directions));
    if ((rows | cols | directions) != 0) [[unlikely]] {
      others |= 1U << at;
    } else {
      confirmer.confirm<Known>(first + static_cast<WordIndex>(at), cell, direction,
                               steps[direction]);
    }
  }
  matches.end_batch(confirmer.end());
  return others;
}

/// In two short loops over a batch of words, so that the CPU overlaps many words' long chains of
/// dependent instructions.
void search_table(const Table& table, const Puzzle& puzzle, Matches& matches) {
  const WordSet::View words = puzzle.words.view();
  for (WordIndex first = 0; first < puzzle.words.size() && !matches.should_stop();
       first += Starts::kWords) {
    const std::size_t count = std::min<std::size_t>(Starts::kWords, puzzle.words.size() - first);
    Starts starts;
    find_all_starts(table, {words.letters, words.words + first}, count, starts);
    std::uint32_t others = table.is_exact
                               ? confirm_single<4>(starts, puzzle, first, count, matches)
                               : confirm_single<0>(starts, puzzle, first, count, matches);
    while (others != 0) confirm_all(starts, puzzle, first + pop_lowest(others), matches);
  }
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(build_table);
HWY_EXPORT(search_table);

SmallBitboards::Table::Table() {
  for (std::size_t letter = 0; letter < shared.size(); ++letter) {
    const std::size_t low_bits = letter % kBitboards;
    // Holes lie on the first bitboard.
    const bool may_be_there = letter - low_bits == kHighBitsIfExact && low_bits != 0;
    shared[letter] = &bitboards[low_bits][kTop];
    exact[letter] = may_be_there ? shared[letter] : &bitboards.back()[kTop];
  }
}

void SmallBitboards::build(const Board& board) {
  constexpr Cell kSide = Shape::kSmallSide;
  const Cell stride = board.shape().stride;
  if (stride == kSide) return HWY_DYNAMIC_DISPATCH(build_table)(board.cells(), table_);
  std::array<Letter, kSide * kSide> packed;
  for (Cell row = 0; row < kSide; ++row) {
    std::copy_n(board.cells() + row * stride, kSide, packed.data() + row * kSide);
  }
  HWY_DYNAMIC_DISPATCH(build_table)(packed.data(), table_);
}

void SmallBitboards::search(const Puzzle& puzzle, Matches& matches) const {
  HWY_DYNAMIC_DISPATCH(search_table)(table_, puzzle, matches);
}

}  // namespace puzzlemill::wordsearch
#endif
