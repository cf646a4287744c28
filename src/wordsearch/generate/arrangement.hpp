#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/generate/compiled_recipe.hpp"
#include "wordsearch/generate/placement.hpp"

namespace puzzlemill::wordsearch::generator {

struct PlacedWord {
  Word word;
  WordStart start = {};
  bool is_lifted = true;  ///< It has yet to find its place.
};

/// Finds places for all of a puzzle's words together.
class Arrangement {
 public:
  Arrangement(const CompiledRecipe& recipe, Effort& effort) : recipe_(recipe), effort_(effort) {}

  /// Comes first, and again whenever the recipe has changed.
  void begin() { placement_.begin(recipe_.area(), recipe_.directions()); }

  /// Returns how many letters, of words or of the message, found no room. A snug word shares as
  /// many cells as it can.
  std::size_t place_lifted(bool is_snug);
  /// Tries much harder. It returns whether all found room.
  bool pack();
  /// Drops the lifted words, and adds others from the pool until only the message's cells are free.
  /// It returns whether they are.
  bool cover();

  [[nodiscard]] const Placement& placement() const { return placement_; }

  std::vector<PlacedWord> words;

 private:
  void put_unlifted();
  std::size_t add_covering_words();
  [[nodiscard]] bool is_nested(const Word& word) const;
  void lift_some_neighbours();

  const CompiledRecipe& recipe_;
  Effort& effort_;
  Placement placement_;
  std::vector<PlacedWord> best_;
};

}  // namespace puzzlemill::wordsearch::generator
