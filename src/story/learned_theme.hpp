#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/problem.hpp"
#include "story/theme.hpp"
#include "story/word_list.hpp"

namespace puzzlemill::story {

enum Slot : std::uint8_t { kThing, kPart, kIs, kProperty, kNoSlot };

/// Some fixed text, then a slot.
struct Segment {
  PaddedText text;
  Slot slot;
};
using Sentence = std::vector<Segment>;

/// A theme that is checked and ready to be told. It has its own copy of the texts, and any number
/// of threads may read it.
class LearnedTheme {
 public:
  /// Fails unless different choices of words always make different stories. It works only on what
  /// differs from the theme before.
  Problem learn(const Theme& theme);

  /// How many stories there are, or 2^53 if there are more.
  Problem count(const Plot& plot, std::uint64_t& stories) const;

  /// For kThing, kPart and kProperty.
  [[nodiscard]] std::span<const PaddedText> words(Slot slot) const { return lists_[slot].entries; }
  [[nodiscard]] PaddedText verb(std::size_t part, bool agrees) const {
    return given_verbs_.texts()[agrees ? is_plural_[part] : 0];
  }
  [[nodiscard]] const Sentence& refusal() const { return refusal_; }
  [[nodiscard]] const Sentence& ending() const { return ending_; }
  [[nodiscard]] std::size_t longest_line() const { return longest_line_; }

 private:
  Problem learn_changes(const Theme& theme);
  Problem learn_verbs();
  Problem learn_plurals(const Theme& theme);
  [[nodiscard]] bool may_be_ambiguous(const Sentence& sentence) const;
  [[nodiscard]] Problem check_unambiguous(std::string_view name, const Sentence& sentence) const;

  KeptTexts given_things_;
  KeptTexts given_parts_;
  KeptTexts given_properties_;
  KeptTexts given_verbs_;
  KeptTexts given_plurals_;
  KeptTexts given_sentences_;
  bool lists_plurals_ = false;

  std::array<WordList, kNoSlot> lists_;
  std::vector<std::uint8_t> is_plural_;
  Sentence refusal_;
  Sentence ending_;
  std::size_t longest_line_ = 0;
};

}  // namespace puzzlemill::story
