#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/generate/symbol_table.hpp"

namespace puzzlemill::wordsearch::generator {

struct Word {
  std::uint32_t entry;  ///< In its list.
  std::uint32_t start;
  std::uint32_t length;
  std::uint64_t symbol_set;  ///< A bit for each symbol, modulo 64.
};

/// The symbols of some words, end to end.
class WordSymbols {
 public:
  void clear() { symbols_.clear(); }

  /// A text without letters gives a word of length 0.
  Word add(std::string_view text, std::uint32_t entry, SymbolTable& table);
  /// Leaves out texts without letters, and those that fold like an earlier one.
  std::vector<Word> add_different(std::span<const std::string> texts, SymbolTable& table);

  [[nodiscard]] Symbols operator[](const Word& word) const {
    return all().subspan(word.start, word.length);
  }
  [[nodiscard]] Symbols all() const { return symbols_; }

 private:
  std::vector<Symbol> symbols_;
};

void add_codes(Symbols word, WordSet& codes);

/// Forwards or backwards.
bool lies_inside(Symbols part, Symbols whole);

}  // namespace puzzlemill::wordsearch::generator
