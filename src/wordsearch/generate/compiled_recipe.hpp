#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/generate/area.hpp"
#include "wordsearch/generate/avoided_words.hpp"
#include "wordsearch/generate/filler.hpp"
#include "wordsearch/generate/recipe.hpp"
#include "wordsearch/generate/word_symbols.hpp"

namespace puzzlemill::wordsearch::generator {

/// A recipe in symbols. Threads may share one, or each compile list after list into its own.
class CompiledRecipe {
 public:
  /// An entry that has the letters of a word, from either end, and so shares its cells.
  struct Twin {
    std::uint32_t entry;
    std::uint32_t entry_of_word;
    bool is_reversed;
  };

  /// Fails if it is plain that no such puzzle exists. The recipe must outlive its use.
  Problem compile(const Recipe& recipe);

  /// Whether the recipe leaves the size open.
  [[nodiscard]] bool chooses_size() const;
  /// Then this takes another, which may suit the words better.
  void try_next_size();

  [[nodiscard]] const Recipe& given() const { return *recipe_; }
  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] DirectionSet directions() const { return directions_; }
  [[nodiscard]] const SymbolTable& symbol_table() const { return symbol_table_; }
  [[nodiscard]] Symbols symbols_of(const Word& word) const { return symbols_[word]; }
  /// The secret words' entries follow the pool's.
  [[nodiscard]] const std::string& spelling_of(std::uint32_t entry) const {
    const Texts& pool = recipe_->pool;
    return entry < pool.size() ? pool[entry] : recipe_->secret_words[entry - pool.size()];
  }
  [[nodiscard]] bool is_secret(std::uint32_t entry) const { return entry >= recipe_->pool.size(); }

  /// The different words that fit the grid, shortest first.
  [[nodiscard]] std::span<const Word> pool() const { return pool_; }
  [[nodiscard]] std::span<const Word> secret_words() const { return secret_words_; }
  /// In the order of their entries.
  [[nodiscard]] std::span<const Twin> twins() const { return twins_; }
  [[nodiscard]] const Filler& filler() const { return filler_; }
  [[nodiscard]] Symbols message() const { return message_; }
  [[nodiscard]] const AvoidedWords& avoided() const { return *avoided_; }

 private:
  Problem check_options() const;
  void begin_symbols();
  void spell_list();
  void spell_secret_words();
  Problem choose_filler(std::string_view usual_alphabet);
  [[nodiscard]] std::size_t letters_to_place() const;
  [[nodiscard]] Extent size_of_side(int side) const;
  void choose_size();
  [[nodiscard]] std::vector<std::uint32_t> secret_words_with_others(
      std::span<const Word> listed) const;
  Problem check_words();
  Problem drop_overlong();
  [[nodiscard]] Problem check_room() const;

  const Recipe* recipe_ = nullptr;
  SymbolTable symbol_table_;
  std::optional<AvoidedWords> avoided_;
  Symbol avoided_symbols_ = 0;  ///< If they were spelled first, the table has so many for them.
  WordSymbols symbols_;
  std::vector<Word> pool_;
  std::vector<Word> secret_words_;
  std::vector<Twin> twins_;
  std::vector<std::uint32_t> entries_without_letters_;
  std::vector<std::pair<std::uint64_t, Word>> keyed_words_;
  std::vector<Symbol> alphabet_;
  Filler filler_;
  std::vector<Symbol> message_;
  DirectionSet directions_ = kAllDirections;
  Area area_;
  int side_ = 0;  ///< Of the size that was chosen.
};

}  // namespace puzzlemill::wordsearch::generator
