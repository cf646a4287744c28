#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

/// For grids of up to 16 by 16: a letter's bitboard is one 256-bit register, a row to a lane.
class SmallBitboards {
 public:
  /// Letters share a bitboard when their low five bits agree. The byte grid has the last word.
  static constexpr std::size_t kBitboards = 32;
  /// Empty rows above and below, so that a step up or down is an unaligned load in one cache line.
  static constexpr std::size_t kTop = 8;
  using Bitboard = std::array<std::uint16_t, kTop + Shape::kSmallSide + kTop>;
  using TopRows = std::array<const std::uint16_t*, 256>;  ///< By letter.
  struct Table {
    Table();
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    /// The last stays empty.
    alignas(64) std::array<Bitboard, kBitboards + 1> bitboards{};
    TopRows shared{};
    /// For a board of nothing but small ASCII letters and holes, where no two letters need share.
    TopRows exact{};
    bool is_exact = false;
  };
  static constexpr Letter kHighBitsIfExact = 0x60;

  void build(const Board& board);
  void search(const Puzzle& puzzle, Matches& matches) const;

 private:
  Table table_;
};

/// For any size: a letter's bitset has a bit for each cell, guard cells included.
class FlatBitsets {
 public:
  void build(const Puzzle& puzzle);
  void search(const Puzzle& puzzle, Matches& matches) const;

  [[nodiscard]] const std::uint64_t* of(Letter letter) const { return &bits_[start_of_[letter]]; }

 private:
  std::vector<Letter> letters_;
  std::array<std::size_t, 256> start_of_{};
  std::vector<std::uint64_t> bits_;
};

}  // namespace puzzlemill::wordsearch
