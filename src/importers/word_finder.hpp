#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text_store.hpp"
#include "importers/lines/tokens.hpp"
#include "importers/puzzle.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::importers {

/// How the words of a grid may run.
enum class Course : std::uint8_t { kStraight, kWrapped, kBent };

constexpr Course course_of(const wordsearch::Options& options) {
  return options.bent ? Course::kBent : options.wrap ? Course::kWrapped : Course::kStraight;
}

/// Settles doubts about a file by searching: a good reading is one whose words are in its grid.
///
/// A reader asks about one word at a time, but a search for each would cost cells times words. So
/// finds() says no to a word that it does not know yet, and notes it; settle() then searches for
/// all such words at once, and has the reader start again if some answer was wrong.
class WordFinder {
 public:
  /// A bit for each byte of a text's folded letters, modulo 64.
  using LetterSet = std::uint64_t;

  /// The rows may be ragged, and must last for as long as it is asked about them.
  void look_at(std::span<const CellRow> rows, Course course);
  void look_at(const wordsearch::GridText& grid, Course course);

  /// In any direction, whatever the case and accents. Call it only within settle().
  [[nodiscard]] bool finds(std::string_view word);

  /// What `read()` returns when all its calls of finds() are answered rightly.
  template <class Read>
  auto settle(Read read) {
    for (;;) {
      auto reading = read();
      if (!search_for_noted()) return reading;
    }
  }

  /// Those of some words that are in the grid, in their order. It searches once, and at once.
  template <class Words>
  Views found_among(const Words& words) {
    Views asked;
    for (const std::string_view word : words) {
      if (may_be_a_word(word)) asked.push_back(word);
    }
    return search(asked);
  }

  /// The words that finds() was asked about since it last looked at a grid, or since it was made.
  [[nodiscard]] Strings questions() const;

  // Of a grid that was given as rows.
  [[nodiscard]] bool has_letters() const { return has_letters_; }
  [[nodiscard]] bool has_digits() const { return has_digits_; }

  /// Whether a text has something that folding keeps, and the grid may have all of it.
  bool may_be_a_word(std::string_view text);

  LetterSet letters_of(std::string_view text);
  /// If not, the grid lacks one of the letters.
  [[nodiscard]] bool may_hold(LetterSet word) const { return (word & ~grid_letters_) == 0; }

 private:
  void forget(Course course);
  Views search(const Views& words);
  bool search_for_noted();

  std::span<const CellRow> rows_;  ///< Until they are needed in request_.
  LetterSet grid_letters_ = ~LetterSet{0};
  bool has_letters_ = true;
  bool has_digits_ = false;
  std::unordered_map<std::string_view, bool> answers_;
  Views noted_;
  TextStore texts_;
  TextStore searched_;
  Buffer folded_;
  wordsearch::Request request_;
  wordsearch::Solver solver_;
};

}  // namespace puzzlemill::importers
