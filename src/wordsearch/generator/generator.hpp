#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>
#include "wordsearch/generator/filling.hpp"
#include "wordsearch/generator/word_picker.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::wordsearch::generator {

struct PlacedWord {
  const Word* word;
  Stroke stroke;
  bool is_lifted = true;  ///< It has yet to find its place.
};

/// Makes puzzles in which each word is exactly once. Each thread has its own.
///
/// A seeded puzzle is the sum of every draw and threshold in this folder, so none may ever change.
class Generator {
 public:
  explicit Generator(const Blueprint& blueprint);

  Problem make(std::uint64_t seed, std::uint64_t index);

  [[nodiscard]] const Blueprint& blueprint() const { return blueprint_; }
  /// Of the last puzzle. The words are in the order of their list.
  [[nodiscard]] std::span<const PlacedWord> words() const { return words_; }
  /// Counted from 1.
  [[nodiscard]] std::pair<Square, Square> ends_of(const PlacedWord& placed) const;
  [[nodiscard]] const std::string& shown(Square square) const {
    return blueprint_.lettering().shown(filling_.at(shape_.cell(square)));
  }

 private:
  /// How far the attempts at a puzzle have come.
  enum class Stage : std::uint8_t { kPicking, kPlacing, kMending };

  bool attempt(std::size_t reach, bool is_last_resort);
  std::size_t place_lifted();
  bool pack();
  bool mend_until_sound();
  std::span<const Match> search(const WordSet& words);
  [[nodiscard]] bool is_planned(const Match& match) const;
  bool mend(const Match& match, std::span<const Taboo> taboos, bool may_lift);
  [[nodiscard]] bool is_sound_as_text() const;
  [[nodiscard]] Problem explain_failure() const;

  const Blueprint& blueprint_;
  Shape shape_;
  Effort effort_ = {Random(0), 0};
  Stage furthest_ = Stage::kPicking;
  bool is_snug_ = false;
  WordPicker picker_;
  Sheet sheet_;
  Filling filling_;
  std::vector<PlacedWord> words_;
  WordSet codes_;
  Automaton automaton_;
  std::unique_ptr<Strategy> strategy_ = strategies()[0].make();
  Matches matches_;
};

}  // namespace puzzlemill::wordsearch::generator
