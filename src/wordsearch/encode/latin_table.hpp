#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/bytes16.hpp"
#include "base/padded_text.hpp"
#include "wordsearch/encode/symbol.hpp"

namespace puzzlemill::wordsearch {

/// The symbols of the Latin characters that rows have had so far, each as a cell of its own. Where
/// accented letters are strewn among plain ones, a branch on each character's size would be
/// mispredicted, so this folds a row byte by byte without one.
class LatinTable {
 public:
  static constexpr char32_t kCharacters = 0x200;

  LatinTable() {
    symbols_.fill(kUnknown);
    std::fill(&symbols_[0xC2], &symbols_[kFirstOtherLead], kHole);
  }

  /// By its first sixteen bytes.
  static bool suits(PaddedText row) {
    return count_before(where(load<Bytes16>(row.data()) >= kFirstOtherLead)) >=
           std::min<std::size_t>(row.size(), 16);
  }

  void learn(char32_t character, Symbol symbol) {
    symbols_[character < 0x80 ? character : kSecondBytes + character] = symbol;
  }

  /// Returns where the cells end, or null if it does not know some character.
  Symbol* fold(PaddedText row, Symbol* to) const {
    Symbol in_any = 0;
    std::size_t page = 0;  // After a first byte, that of its characters.
    for (const char given : row) {
      const auto byte = static_cast<std::uint8_t>(given);
      in_any |= * to = symbols_[page + byte];
      page = kPages[byte];
      to += page == 0 ? 1 : 0;
    }
    return (in_any & kUnknown) == 0 ? to : nullptr;
  }

 private:
  static constexpr Symbol kUnknown = Symbol{1} << 31;
  static constexpr std::uint8_t kFirstOtherLead = 0xC0 + kCharacters / 64;
  static constexpr std::size_t kSecondBytes = 256;
  static constexpr auto kPages = [] {
    std::array<std::uint16_t, 256> pages{};
    for (std::size_t lead = 0xC2; lead < kFirstOtherLead; ++lead)
      pages[lead] = static_cast<std::uint16_t>(kSecondBytes + (lead - 0xC0) * 64 - 0x80);
    return pages;
  }();

  std::array<Symbol, kSecondBytes + kCharacters> symbols_;
};

}  // namespace puzzlemill::wordsearch
