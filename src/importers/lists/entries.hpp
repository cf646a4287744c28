#pragma once

#include <string_view>

#include "importers/lines/tokens.hpp"

namespace puzzlemill::importers {

struct Entries {
  Strings words;
  Views dropped;             ///< What the lines had throughout besides, such as "clues".
  bool has_markers = false;  ///< Bullets or numbers.
  bool has_clues = false;
  bool is_table = false;  ///< A line may have given several.
};

/// The entries of lines that are known to be a list, of which none is empty. A line is an entry,
/// and loses only what the lines have throughout.
Entries entries_of(Lines lines);

/// Whether a line starts with a bullet, a tick box, or a number such as "1.", "(2)" or "a)".
bool has_marker(std::string_view line);

/// Whether a text is short entries with commas between them, and no sentence or definition.
bool is_a_series(std::string_view text);

}  // namespace puzzlemill::importers
