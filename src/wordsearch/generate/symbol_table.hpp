#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/language.hpp"
#include "wordsearch/encode/letter.hpp"

namespace puzzlemill::wordsearch::generator {

/// What one cell holds, numbered from 1. An alphabet may have any size.
using Symbol = std::uint32_t;
using Symbols = std::span<const Symbol>;
inline constexpr Symbol kNoSymbol = 0;

/// Beyond 255, symbols share codes. A match of codes is then only a candidate.
constexpr Letter code_of(Symbol symbol) { return static_cast<Letter>((symbol - 1) % 255 + 1); }

/// How words become cells.
struct CellStyle {
  bool operator==(const CellStyle&) const = default;

  text::Language language;
  bool ignores_accents = false;
  bool is_lower_case = false;
};

/// Numbers the graphemes of folded text in the order in which they first come.
class SymbolTable {
 public:
  SymbolTable() = default;
  explicit SymbolTable(CellStyle style) : style_(style) {}

  /// Appends a symbol for each cell that the text takes.
  void spell(std::string_view text, std::vector<Symbol>& symbols);
  /// Forgets all later symbols, and what has been spelled.
  void rewind_to(Symbol last);

  [[nodiscard]] const CellStyle& style() const { return style_; }
  [[nodiscard]] Symbol size() const { return static_cast<Symbol>(entries_.size() - 1); }
  /// In the style's case, unless that would fold to another letter. It holds no quote, backslash or
  /// control. A hole, which has kNoSymbol, is a full stop.
  [[nodiscard]] const std::string& shown(Symbol symbol) const { return entries_[symbol].shown; }

  // These are about all that has been spelled.
  /// Whether every cell is one character that never joins its neighbours.
  [[nodiscard]] bool is_simple() const { return (traits_ & kJoins) == 0; }
  [[nodiscard]] bool has_only_letters() const { return (traits_ & kIsNoLetter) == 0; }

 private:
  static constexpr unsigned kJoins = 1;
  static constexpr unsigned kIsNoLetter = 2;

  struct Entry {
    std::string shown;
    std::string folded;
    unsigned traits;
  };

  Symbol& symbol_of(std::string_view grapheme);
  Symbol add(std::string_view grapheme);
  [[nodiscard]] std::string in_upper_case(std::string_view grapheme) const;

  CellStyle style_;
  std::vector<Entry> entries_ = {{".", "", 0}};
  unsigned traits_ = 0;
  std::array<Symbol, 128> ascii_{};
  std::unordered_map<std::string, Symbol> others_;
};

}  // namespace puzzlemill::wordsearch::generator
