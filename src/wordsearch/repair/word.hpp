#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "wordsearch/model/match.hpp"
#include "wordsearch/repair/draft.hpp"

namespace puzzlemill::wordsearch::repair {

/// Where a word starts, and which way it runs.
struct Line {
  Square start;
  Direction direction = kEast;
};

/// All the entries and answers of a puzzle that fold alike.
struct Word {
  PaddedText spelling;
  bool is_listed = true;             ///< If not, it is secret, or only the key has it.
  std::vector<Match> keyed = {};     ///< The matches that answers give.
  std::optional<Line> claimed = {};  ///< By an answer that is wrong.
  /// The ways to lay it, once that has been needed.
  std::vector<std::vector<Content>> spellings = {};
};

/// What one attempt at a repair may spend, and how it differs from the others.
struct Effort {
  /// Returns whether any steps are left. A step takes a few nanoseconds.
  bool spend(std::size_t steps) { return (steps_left -= static_cast<std::int64_t>(steps)) >= 0; }
  /// In the first attempt the given rank, and in later ones any.
  std::int64_t or_any(std::int64_t rank) { return random ? random->below(1 << 20) : rank; }

  std::int64_t steps_left = 0;
  std::optional<Random> random = {};
};

}  // namespace puzzlemill::wordsearch::repair
