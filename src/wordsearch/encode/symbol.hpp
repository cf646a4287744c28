#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/encode/letter.hpp"
#include "wordsearch/model/match.hpp"

namespace puzzlemill::wordsearch {

/// Exactly what a folded cell holds: kHole, one letter's code point, or the number of a long cell.
/// A long cell is one of several letters, such as `Qu`, `ß` or a syllable.
using Symbol = char32_t;
using Symbols = std::span<const Symbol>;

/// Whatever stores symbols has so many more after the last, to be read or scribbled on.
inline constexpr std::size_t kSymbolSlack = 16;

/// The first long cells have the numbers of the control characters, which are no letters. That
/// makes them their own codes. The rest come after Unicode.
inline constexpr Symbol kLowLongCells = 31;
inline constexpr Symbol kPastUnicode = 0x110000;

constexpr bool is_long_cell(Symbol symbol) {
  return (symbol - 1 < kLowLongCells) | (symbol >= kPastUnicode);
}

/// Sequences of symbols, end to end.
class SymbolWords {
 public:
  void clear() { ends_.resize(1); }

  /// Where to write a word of up to so many symbols. Asking again for more keeps what was written.
  Symbol* room(std::size_t length) {
    return at_least(symbols_, ends_.back() + length + kSymbolSlack) + ends_.back();
  }
  void end_word(std::size_t length) {
    ends_.push_back(ends_.back() + static_cast<std::uint32_t>(length));
  }
  void add(Symbols word) {
    std::ranges::copy(word, room(word.size()));
    end_word(word.size());
  }

  [[nodiscard]] WordIndex size() const { return static_cast<WordIndex>(ends_.size() - 1); }
  [[nodiscard]] Symbols all() const { return {symbols_.data(), ends_.back()}; }
  /// Where a word ends in all().
  [[nodiscard]] std::size_t end_of(WordIndex word) const { return ends_[word + 1]; }
  [[nodiscard]] Symbols operator[](WordIndex word) const {
    return {symbols_.data() + ends_[word], symbols_.data() + ends_[word + 1]};
  }

 private:
  std::vector<Symbol> symbols_;
  std::vector<std::uint32_t> ends_ = {0};
};

}  // namespace puzzlemill::wordsearch
