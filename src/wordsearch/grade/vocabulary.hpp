#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/padded_text.hpp"

// The English in which people and models say where a word is.
namespace puzzlemill::wordsearch::grade {

enum class Term : std::uint8_t {
  kNone,
  kFiller,   ///< It says nothing, and is no name of a word either.
  kPresent,  ///< Such as "found" or "at", with which a denial denies a place.
  kBut,
  kThe,
  kCorner,  ///< A direction before it is a part of the grid.
  kOf,      ///< A word named after it is only mentioned, as in "the last letter of CAT".
  kAnd,
  kOr,
  kDenial,
  kOrdinal,
  kHeading,  ///< All or part of a direction.
  kSide,     ///< Such as "top", which is more often a part of the grid than a direction.
  kArrow,
  // The rest are keys.
  kWord,
  kRole,
  kTo,
  kRow,
  kColumn,
  kDirection,
  kStepRow,
  kStepColumn,
  kCells,
};

/// Such a word is never the name of one that is not in the list.
constexpr bool is_filler(Term term) { return term >= Term::kFiller && term <= Term::kThe; }
constexpr bool is_key(Term term) { return term >= Term::kWord; }

/// What a place is to its claim.
enum class Role : std::uint8_t { kNone, kStart, kEnd };

struct alignas(4) Meaning {
  Term term = Term::kNone;
  Role role = Role::kNone;
  /// An ordinal's number; 1 for rows or columns in the plural; or else a place in kHeadingWords.
  std::uint8_t detail = 0;
};

/// What direction_described() is told for a heading, a side or an arrow. The first eight are the
/// directions themselves.
inline constexpr std::array<std::string_view, 13> kHeadingWords = {
    "east",      "southeast",  "south",    "southwest", "west",      "northwest", "north",
    "northeast", "horizontal", "vertical", "diagonal",  "backwards", "forwards"};
enum OtherHeading : std::uint8_t { kHorizontal = 8, kVertical, kDiagonal, kBackwards, kForwards };

/// Of a word of A to Z, in either case.
Meaning meaning_of(PaddedText word);
Meaning meaning_of_symbol(char32_t symbol);

}  // namespace puzzlemill::wordsearch::grade
