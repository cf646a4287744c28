#pragma once

#include <cstdint>

#include "wordsearch/grade/vocabulary.hpp"
#include "wordsearch/model/match.hpp"

namespace puzzlemill::wordsearch::grade {

/// What a claim is about.
struct Name {
  static constexpr WordIndex kUnlisted = ~WordIndex{0};

  [[nodiscard]] bool is_listed() const { return word != kUnlisted; }

  PaddedText text = {};  ///< Empty if the claim names nothing.
  WordIndex word = kUnlisted;
  bool may_be_a_label = false;  ///< As in "Span: (1,1) to (1,3)".
};

/// One thing that a response says.
struct Clue {
  enum Kind : std::uint8_t {
    kNothing,
    kProse,
    kName,
    kPlace,
    kRow,
    kColumn,
    kHeading,      ///< One word of a direction, by its place in kHeadingWords.
    kWeakHeading,  ///< An arrow or a letter, which may as well mean something else.
    kOr,
    kDenial,
    kStop,   ///< The end of a line or a sentence.
    kBreak,  ///< The same, and nothing after it is about the word before.
  };

  [[nodiscard]] bool ends_a_statement() const { return kind == kStop || kind == kBreak; }
  [[nodiscard]] bool is_a_heading() const { return kind == kHeading || kind == kWeakHeading; }
  [[nodiscard]] bool is_coordinate() const {
    return kind == kPlace || kind == kRow || kind == kColumn;
  }

  Kind kind = kNothing;
  Role role = Role::kNone;
  std::uint8_t heading = 0;
  Square at = {};
  std::uint32_t name = 0;  ///< Among the response's names.
};

/// How much of a claim some clues make.
struct Progress {
  void add(const Clue& clue) {
    rows += clue.kind == Clue::kPlace || clue.kind == Clue::kRow ? 1 : 0;
    columns += clue.kind == Clue::kPlace || clue.kind == Clue::kColumn ? 1 : 0;
    has_heading = has_heading || clue.kind == Clue::kHeading ||
                  (clue.kind == Clue::kWeakHeading && has_place());
    has_prose = has_prose || clue.kind == Clue::kProse;
    has_denial = has_denial || clue.kind == Clue::kDenial;
  }

  [[nodiscard]] bool has_coordinate() const { return rows + columns > 0; }
  [[nodiscard]] bool has_place() const { return rows > 0 && columns > 0; }
  [[nodiscard]] bool is_complete() const {
    return has_place() && (rows + columns > 2 || has_heading);
  }

  std::size_t rows = 0;
  std::size_t columns = 0;
  bool has_heading = false;
  bool has_prose = false;
  bool has_denial = false;
};

}  // namespace puzzlemill::wordsearch::grade
