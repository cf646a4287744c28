#pragma once

#include <cstdint>
#include <utility>
#include <vector>
#include "wordsearch/generator/blueprint.hpp"
#include "wordsearch/generator/effort.hpp"

namespace puzzlemill::wordsearch::generator {

using Word = Blueprint::Word;

/// Draws words that can share a grid: none lies inside another, forwards or backwards.
class WordPicker {
 public:
  explicit WordPicker(const Blueprint& blueprint)
      : blueprint_(blueprint), is_picked_(blueprint.pool().size()) {}

  /// From the first `reach` words of the pool. Returns whether it found enough.
  bool pick(std::size_t reach, Effort& effort);

  [[nodiscard]] const std::vector<const Word*>& picked() const { return picked_; }
  /// The last word that was found inside another, and that other.
  [[nodiscard]] std::pair<const Word*, const Word*> last_clash() const { return clash_; }

 private:
  bool lies_inside(const Word& inner, const Word& outer);
  void mark(const Word* word, bool is_picked) {
    is_picked_[word - blueprint_.pool().data()] = is_picked;
  }

  const Blueprint& blueprint_;
  std::vector<bool> is_picked_;
  std::vector<const Word*> picked_;
  std::vector<std::uint64_t> symbol_sets_;  ///< Of picked_, side by side for the hot loop.
  std::pair<const Word*, const Word*> clash_;
};

}  // namespace puzzlemill::wordsearch::generator
