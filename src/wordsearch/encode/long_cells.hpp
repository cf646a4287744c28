#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "wordsearch/encode/symbol.hpp"

namespace puzzlemill::wordsearch {

/// The long cells that a thread has met, each with its symbol and its folded letters.
class LongCells {
 public:
  /// Past this many, a cell is no longer recognised or indexed, but still gets a symbol.
  static constexpr std::size_t kMostIndexed = 2048;

  /// `folded` has several letters.
  Symbol add(std::string_view folded);

  struct Entry {
    std::array<Symbol, 2> first_two;
    std::uint32_t start;
    std::uint32_t length;
    Symbol next_in_chain;
  };

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t letter_count() const { return letters_.size(); }
  [[nodiscard]] const Entry& operator[](Symbol cell) const {
    return entries_[cell <= kLowLongCells ? cell - 1 : cell - kFirstHigh + kLowLongCells];
  }
  [[nodiscard]] Symbols letters_of(Symbol cell) const {
    return {letters_.data() + (*this)[cell].start, (*this)[cell].length};
  }

  /// Whether a word begins with a cell's letters.
  [[nodiscard]] bool begins(const Entry& cell, Symbols word) const {
    if (cell.length > word.size() || cell.first_two[0] != word[0] || cell.first_two[1] != word[1])
      return false;
    for (std::size_t at = 2; at < cell.length; ++at) {
      if (letters_[cell.start + at] != word[at]) return false;
    }
    return true;
  }

  /// The cells that may begin with two letters form a chain, which kHole ends.
  [[nodiscard]] Symbol first_beginning(Symbol first, Symbol second) const {
    return chains_[chain_of(first, second)];
  }

 private:
  /// Its low bits are those of a rare script, for the sake of tables that go by a symbol's low
  /// bits.
  static constexpr Symbol kFirstHigh = kPastUnicode + 0x1400;

  static std::size_t chain_of(Symbol first, Symbol second) {
    return (first * 37 + second) % std::tuple_size_v<decltype(chains_)>;
  }

  std::vector<Entry> entries_;
  std::vector<Symbol> letters_;
  std::unordered_map<std::string, Symbol> by_text_;
  std::array<Symbol, 1024> chains_{};
};

/// Takes a cell's letters off the front of a word, if it begins with them. `long_cells` may be null
/// unless the cell is one.
inline bool take_cell(Symbol cell, const LongCells* long_cells, Symbols& word) {
  const bool is_long = is_long_cell(cell);
  if (is_long ? !long_cells->begins((*long_cells)[cell], word) : word.empty() || word[0] != cell)
    return false;
  word = word.subspan(is_long ? (*long_cells)[cell].length : 1);
  return true;
}

}  // namespace puzzlemill::wordsearch
