#pragma once

#include "importers/lists/entries.hpp"
#include "importers/word_finder.hpp"

namespace puzzlemill::importers {

/// Whether a text that is not known to be one entry is laid out as a row of three or more.
bool looks_like_a_row(std::string_view text);

/// The entries, with each that the finder's grid shows to be several split into those. No entry is
/// dropped. `are_rows` says what lines of several words are if the grid shows nothing. Call it
/// within settle().
Strings split_phrases(const Entries& entries, bool are_rows, WordFinder& finder);

}  // namespace puzzlemill::importers
