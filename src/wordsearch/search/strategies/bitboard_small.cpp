#include <algorithm>

#include "base/bytes16.hpp"
#include "wordsearch/search/strategies/bitboard.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/search/strategies/bitboard_small.cpp"
#include <hwy/foreach_target.h>

#include "wordsearch/search/strategies/masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {
namespace {

constexpr std::size_t kSide = Shape::kSmallSide;
constexpr std::size_t kTop = SmallBitboards::kTop;
using Table = SmallBitboards::Table;
using RowTag = hn::CappedTag<std::uint16_t, kSide>;
using Rows = hn::Vec<RowTag>;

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
  const RowTag tag;
  for (std::size_t row = 0; row < kSide; row += hn::Lanes(tag)) {
#pragma GCC unroll 32
    for (std::size_t letter = 0; letter < table.size(); ++letter) {
      Rows rows = hn::Set(tag, 0xFFFF);
#pragma GCC unroll 5
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const Rows has_bit = hn::LoadU(tag, &planes[plane][row]);
        rows = (letter >> plane & 1) != 0 ? hn::And(rows, has_bit) : hn::AndNot(has_bit, rows);
      }
      hn::StoreU(rows, tag, &table[letter][kTop + row]);
    }
  }
}

/// The cells from which the word's letter number `Steps` is that many steps away.
template <Direction To, int Steps>
HWY_INLINE Rows steps_before(const Table& table, const Letter* word, std::size_t row) {
  const std::uint16_t* own = &table[word[Steps] % table.size()][kTop + row];
  const Rows rows = hn::LoadU(RowTag(), own + Cell{kDown[To]} * Steps);
  if constexpr (kRight[To] > 0) return hn::ShiftRight<Steps>(rows);
  if constexpr (kRight[To] < 0) return hn::ShiftLeft<Steps>(rows);
  return rows;
}

/// For each row: the columns where a word may start, and the directions in which it may go.
struct Starts {
  alignas(32) std::array<std::uint16_t, kSide> cols;
  alignas(32) std::array<std::uint16_t, kSide> directions;
  std::uint64_t rows;
};

template <Direction To, int... Steps>
HWY_INLINE void look(const Table& table, const Letter* word, std::size_t row, Rows& cols,
                     Rows& directions) {
  const RowTag tag;
  Rows starts = steps_before<To, 0>(table, word, row);
  ((starts = hn::And(starts, steps_before<To, Steps>(table, word, row))), ...);
  cols = hn::Or(cols, starts);
  // One more bit is shifted in, so directions must come last first.
  directions = hn::Add(hn::Add(directions, directions), hn::Min(starts, hn::Set(tag, 1)));
}

/// ANDs the first letter with those numbered `Steps`, in all eight directions, without a branch.
template <int... Steps>
HWY_INLINE void find_starts(const Table& table, const Letter* word, Starts& starts) {
  const RowTag tag;
  starts.rows = 0;
  for (std::size_t row = 0; row < kSide; row += hn::Lanes(tag)) {
    Rows cols = hn::Zero(tag);
    Rows directions = hn::Zero(tag);
    look<kNorthEast, Steps...>(table, word, row, cols, directions);
    look<kNorth, Steps...>(table, word, row, cols, directions);
    look<kNorthWest, Steps...>(table, word, row, cols, directions);
    look<kWest, Steps...>(table, word, row, cols, directions);
    look<kSouthWest, Steps...>(table, word, row, cols, directions);
    look<kSouth, Steps...>(table, word, row, cols, directions);
    look<kSouthEast, Steps...>(table, word, row, cols, directions);
    look<kEast, Steps...>(table, word, row, cols, directions);
    hn::StoreU(cols, tag, &starts.cols[row]);
    hn::StoreU(directions, tag, &starts.directions[row]);
    starts.rows |= bits_of(tag, hn::Ne(cols, hn::Zero(tag))) << row;
  }
}

HWY_INLINE void find_starts(const Table& table, Letters word, Starts& starts) {
  if (word.size() >= 4) [[likely]] {
    return find_starts<1, 2, 3>(table, word.data(), starts);
  }
  if (word.size() == 3) return find_starts<1, 2>(table, word.data(), starts);
  if (word.size() == 2) return find_starts<1>(table, word.data(), starts);
  find_starts<>(table, word.data(), starts);
}

/// Compares twelve cells whatever the word's length, since a loop's exit would be mispredicted.
HWY_INLINE bool spells(const Board& board, Letters word, Cell start, Cell step) {
  constexpr unsigned kAtOnce = 12;
  const Letter* at = board.cells() + start;
  Bytes16 line{};
#pragma GCC unroll 12
  for (unsigned index = 0; index < kAtOnce; ++index, at += step) line[index] = *at;
  const Bytes16 compared = first_bytes(std::min<std::size_t>(word.size(), kAtOnce));
  if (any((line ^ load<Bytes16>(word.data())) & compared)) return false;
  return word.size() <= kAtOnce || board.spells(word.subspan(kAtOnce), at - board.cells(), step);
}

HWY_NOINLINE void confirm_all(const Starts& starts, const Puzzle& puzzle, WordIndex word,
                              const std::array<Cell, 8>& steps, Matches& matches) {
  const Letters letters = puzzle.words[word];
  const DirectionSet allowed = puzzle.directions(word);
  for (std::uint64_t rows = starts.rows; rows != 0;) {
    const unsigned row = pop_lowest(rows);
    for (unsigned cols = starts.cols[row]; cols != 0;) {
      const Cell cell = row * steps[kSouth] + pop_lowest(cols);
      for (DirectionSet left = starts.directions[row] & allowed; left != 0;) {
        const auto direction = static_cast<Direction>(pop_lowest(left));
        if (spells(puzzle.board, letters, cell, steps[direction])) {
          matches.add(word, cell, direction, letters.size());
        }
      }
    }
  }
}

/// Nearly every word has one start and one direction, which needs no loop.
HWY_INLINE void confirm_starts(const Starts& starts, const Puzzle& puzzle, WordIndex word,
                               const std::array<Cell, 8>& steps, Matches& matches) {
  if (starts.rows == 0) return;
  std::uint64_t rows = starts.rows;
  const unsigned row = pop_lowest(rows);
  unsigned cols = starts.cols[row];
  DirectionSet directions = starts.directions[row];
  const Cell cell = row * steps[kSouth] + pop_lowest(cols);
  const auto direction = static_cast<Direction>(pop_lowest(directions));
  if ((rows | cols | directions) != 0) [[unlikely]] {
    return confirm_all(starts, puzzle, word, steps, matches);
  }
  const Letters letters = puzzle.words[word];
  if (has(puzzle.directions(word), direction) &&
      spells(puzzle.board, letters, cell, steps[direction])) {
    matches.add(word, cell, direction, letters.size());
  }
}

/// In two short loops over a batch of words, so that the CPU overlaps many words' long chains of
/// dependent instructions.
void search_table(const Table& table, const Puzzle& puzzle, Matches& matches) {
  constexpr WordIndex kBatch = 32;
  std::array<Cell, 8> steps{};
  for (const Direction direction : kDirections)
    steps[direction] = puzzle.board.shape().step(direction);
  for (WordIndex first = 0; first < puzzle.words.size() && !matches.should_stop();
       first += kBatch) {
    const WordIndex count = std::min(kBatch, puzzle.words.size() - first);
    std::array<Starts, kBatch> starts;
    for (WordIndex at = 0; at < count; ++at)
      find_starts(table, puzzle.words[first + at], starts[at]);
    for (WordIndex at = 0; at < count; ++at)
      confirm_starts(starts[at], puzzle, first + at, steps, matches);
  }
}

}  // namespace
}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace puzzlemill::wordsearch {

HWY_EXPORT(build_table);
HWY_EXPORT(search_table);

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
