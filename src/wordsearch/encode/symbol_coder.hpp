#pragma once

#include <cstddef>

#include "base/bytes16.hpp"
#include "wordsearch/encode/symbol.hpp"

namespace puzzlemill::wordsearch {

/// Turns symbols into one-byte codes, so that every script runs on the same kernels. ASCII is its
/// own code, and the rest keep their low seven bits. That tells apart the letters of most
/// alphabets, since Unicode puts them in blocks of 128.
class SymbolCoder {
 public:
  /// Up to fifteen bytes after the codes become holes.
  void encode(Symbols symbols, Letter* to) {
    SymbolCoder seen = *this;  // A copy, since a store of a byte could change any member.
    std::size_t at = 0;
    for (; at + 16 <= symbols.size(); at += 16)
      store(to + at, seen.encode16(&symbols[at], ~Bytes16{}));
    if (at < symbols.size())
      store(to + at, seen.encode16(&symbols[at], first_bytes(symbols.size() - at)));
    *this = seen;
  }

  // These are about all the symbols so far.
  [[nodiscard]] bool met_low_long_cell() const { return any(long_cells_); }
  /// One from U+7F80 on, which the other long cells are too.
  [[nodiscard]] bool met_far_symbol() const { return any(far_blocks_); }
  [[nodiscard]] bool may_have_shared_codes() const {
    const auto in_any = std::bit_cast<Halves>(in_any_block_);
    const auto missing_in_any = std::bit_cast<Halves>(~in_every_block_);
    return any(far_blocks_) || (in_any_byte(in_any) & in_any_byte(missing_in_any)) != 0;
  }

 private:
  [[gnu::always_inline]] Bytes16 encode16(const Symbol* from, Bytes16 inside) {
    const auto a = load<Quarters>(from);
    const auto b = load<Quarters>(from + 4);
    const auto c = load<Quarters>(from + 8);
    const auto d = load<Quarters>(from + 12);
    const Bytes16 low = narrowed({a & 0x7F, b & 0x7F, c & 0x7F, d & 0x7F}) & inside;
    const Bytes16 blocks = narrowed({a >> 7, b >> 7, c >> 7, d >> 7}) & inside;
    const Bytes16 is_ascii = where(blocks == 0);
    const Bytes16 codes = low | (~is_ascii & 0x80);
    in_any_block_ |= blocks;
    in_every_block_ &= blocks | is_ascii;
    far_blocks_ |= where(blocks == 255);
    long_cells_ |= where(codes - 1 < std::uint8_t{kLowLongCells});
    return codes;
  }

  static std::uint8_t in_any_byte(Halves bytes) {
    std::uint64_t bits = bytes[0] | bytes[1];
    for (const int shift : {32, 16, 8}) bits |= bits >> shift;
    return static_cast<std::uint8_t>(bits);
  }

  // The bits of the blocks' numbers, other than ASCII's. Those from 255 on are not told apart.
  Bytes16 in_any_block_ = {};
  Bytes16 in_every_block_ = ~Bytes16{};
  Bytes16 far_blocks_ = {};
  Bytes16 long_cells_ = {};
};

}  // namespace puzzlemill::wordsearch
