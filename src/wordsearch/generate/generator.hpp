#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/generate/checker.hpp"
#include "wordsearch/generate/filled_grid.hpp"
#include "wordsearch/generate/word_picker.hpp"

namespace puzzlemill::wordsearch::generator {

/// Makes puzzles in which each word is exactly once. Each thread has its own.
///
/// A seeded puzzle is the sum of every draw and threshold in this folder, so none may ever change.
class Generator {
 public:
  explicit Generator(const CompiledRecipe& recipe);

  Problem make(std::uint64_t seed, std::uint64_t index, Puzzle& puzzle);

 private:
  struct PlacedWord {
    const Word* word;
    WordStart start;
    bool is_lifted = true;  ///< It has yet to find its place.
  };

  /// How far the attempts at a puzzle have come.
  enum class Stage : std::uint8_t { kPicking, kPlacing, kMending };

  bool attempt(std::size_t reach, bool is_last_resort);
  std::size_t place_lifted();
  bool pack();
  bool mend_until_sound();
  std::span<const Occurrence> search(const WordSet& words);
  [[nodiscard]] WordStart start_of(const Occurrence& match) const {
    return {frame_.cell(match.start), match.direction};
  }
  [[nodiscard]] bool is_planned(const Occurrence& match) const;
  bool mend(const Occurrence& match, std::span<const ForbiddenWords> forbidden, bool may_lift);
  void hand_over(Puzzle& puzzle);
  [[nodiscard]] Problem explain_failure() const;

  const CompiledRecipe& recipe_;
  Frame frame_;
  Effort effort_ = {Random(0), 0};
  Stage furthest_ = Stage::kPicking;
  bool is_snug_ = false;
  WordPicker picker_;
  Placement placement_;
  FilledGrid grid_;
  std::vector<PlacedWord> words_;
  WordSet codes_;
  Automaton automaton_;
  Checker checker_;
};

}  // namespace puzzlemill::wordsearch::generator
