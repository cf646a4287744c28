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
  struct Table {
    Table() {
      for (std::size_t letter = 0; letter < top_rows.size(); ++letter)
        top_rows[letter] = &bitboards[letter % kBitboards][kTop];
    }
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    alignas(64) std::array<Bitboard, kBitboards> bitboards{};
    std::array<const std::uint16_t*, 256> top_rows{};  ///< By letter.
  };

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
