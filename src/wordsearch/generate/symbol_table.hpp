#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include "wordsearch/encode/letter.hpp"

namespace puzzlemill::wordsearch::generator {

/// What one cell holds, numbered from 1. An alphabet may have any size.
using Symbol = std::uint32_t;
using Symbols = std::span<const Symbol>;
inline constexpr Symbol kNoSymbol = 0;

/// Beyond 255, symbols share codes. A match of codes is then only a candidate.
constexpr Letter code_of(Symbol symbol) { return static_cast<Letter>((symbol - 1) % 255 + 1); }

/// Numbers the graphemes of folded text in the order in which they first come.
class SymbolTable {
 public:
  /// Appends a symbol for each cell that the text takes.
  void spell(std::string_view text, std::vector<Symbol>& symbols);

  [[nodiscard]] Symbol size() const { return static_cast<Symbol>(shown_.size()); }
  /// In upper case, unless that would fold to another letter. It holds no quote, backslash or
  /// control.
  [[nodiscard]] const std::string& shown(Symbol symbol) const { return shown_[symbol - 1]; }
  /// Whether every cell is one character that never joins its neighbours.
  [[nodiscard]] bool is_simple() const { return is_simple_; }

 private:
  Symbol add(std::string_view grapheme);

  std::vector<std::string> shown_;
  bool is_simple_ = true;
  std::array<Symbol, 128> ascii_{};
  std::unordered_map<std::string, Symbol> others_;
};

}  // namespace puzzlemill::wordsearch::generator
