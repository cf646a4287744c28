#pragma once

#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "base/padded_text.hpp"
#include "text/fold.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch {

/// What a user may choose. The table in jobs/kinds/word_search.hpp gives each its name and flag.
struct Options {
  text::Folding folding = {};
  DirectionSet directions = kAllDirections;
  std::uint64_t base = 1;
  bool count = false;
  bool wrap = false;
  bool bent = false;  ///< Whether a word may turn at every cell.
  bool first_only = false;
  bool leftover = false;
  bool measures = false;
  bool spaces = false;       ///< Whether a phrase may lie with its spaces on holes.
  PaddedText language = {};  ///< A tag, or any other text, which then means nothing.
  std::size_t max_matches = limits::kDefaultMatches;
};

}  // namespace puzzlemill::wordsearch
