#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>
#include "wordsearch/generate/compiled_recipe.hpp"
#include "wordsearch/generate/effort.hpp"

namespace puzzlemill::wordsearch::generator {

/// Draws words that can share a grid: none lies inside another, forwards or backwards. The
/// recipe may not change.
class WordPicker {
 public:
  explicit WordPicker(const CompiledRecipe& recipe) : recipe_(recipe) {}

  /// From the first `reach` words of the pool. Returns whether it found enough.
  bool pick(std::size_t reach, Effort& effort);

  const std::vector<const Word*>& picked_longest_first() {
    std::ranges::sort(picked_, std::greater());
    return picked_;
  }
  /// The last word that was found inside another, and that other.
  [[nodiscard]] std::pair<const Word*, const Word*> last_clash() const { return clash_; }

 private:
  bool clashes(const Word& inner, const Word& outer);
  void mark(const Word* word, bool is_picked) {
    is_picked_[word - recipe_.pool().data()] = is_picked;
  }

  const CompiledRecipe& recipe_;
  std::vector<bool> is_picked_;
  std::vector<const Word*> picked_;
  std::vector<std::uint64_t> symbol_sets_;  ///< Of picked_, side by side for the hot loop.
  std::pair<const Word*, const Word*> clash_;
};

}  // namespace puzzlemill::wordsearch::generator
