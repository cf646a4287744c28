#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>
#include "base/problem.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/generate/frame.hpp"
#include "wordsearch/generate/symbol_table.hpp"

namespace puzzlemill::wordsearch::generator {

/// What the user asks for. All text is UTF-8.
struct Recipe {
  std::size_t rows = 15;
  std::size_t cols = 15;
  std::size_t word_count = 20;
  DirectionSet directions = kAllDirections;
  std::vector<std::string> pool;
  std::vector<std::string> avoided;
  std::string message;
};

/// A recipe in symbols, shared by all threads.
class CompiledRecipe {
 public:
  struct Word {
    std::uint32_t entry;  ///< In the recipe's list.
    std::uint32_t start;
    std::uint32_t length;
    std::uint64_t symbol_set;  ///< A bit for each symbol, modulo 64.
  };

  /// Fails if it is plain that no such puzzle exists. Call it once.
  Problem compile(Recipe recipe);

  [[nodiscard]] const Recipe& given() const { return recipe_; }
  [[nodiscard]] Frame frame() const { return Frame::of(recipe_.rows, recipe_.cols); }
  [[nodiscard]] const SymbolTable& symbol_table() const { return symbol_table_; }
  [[nodiscard]] Symbols symbols_of(const Word& word) const {
    return Symbols(symbols_).subspan(word.start, word.length);
  }
  [[nodiscard]] const std::string& spelling_of(const Word& word) const {
    return recipe_.pool[word.entry];
  }

  /// The different words that fit the grid, shortest first.
  [[nodiscard]] std::span<const Word> pool() const { return pool_; }
  /// A fair sample of the list's letters, so that filler drawn from here looks like the words.
  [[nodiscard]] Symbols filler() const { return filler_; }
  /// The filler has the symbols from 1 to this.
  [[nodiscard]] Symbol filler_alphabet() const { return filler_alphabet_; }
  [[nodiscard]] Symbols message() const { return message_; }
  [[nodiscard]] std::span<const Word> avoided() const { return avoided_; }
  [[nodiscard]] const WordSet& avoided_codes() const { return avoided_codes_; }

 private:
  std::vector<Word> spell_all(const std::vector<std::string>& entries, SymbolTable& symbol_table);
  Problem drop_overlong();
  [[nodiscard]] Problem check_room() const;
  void learn_avoided();

  Recipe recipe_;
  SymbolTable symbol_table_;
  std::vector<Symbol> symbols_;
  std::vector<Symbol> filler_;
  Symbol filler_alphabet_ = 0;
  std::vector<Word> pool_;
  std::vector<Symbol> message_;
  std::vector<Word> avoided_;
  WordSet avoided_codes_;
};

void add_codes(Symbols word, WordSet& codes);

}  // namespace puzzlemill::wordsearch::generator
