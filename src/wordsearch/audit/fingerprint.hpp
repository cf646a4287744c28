#pragma once

#include <vector>

#include "wordsearch/audit/distinct_words.hpp"
#include "wordsearch/audit/numbered_grid.hpp"

// Users store fingerprints, so neither these nor the numbers of a NumberedGrid may ever change.
namespace puzzlemill::wordsearch {

Fingerprint hash_of(Symbols symbols);

/// The same however the grid is turned or mirrored.
Fingerprint fingerprint_of(const NumberedGrid& grid, const DistinctWords& words,
                           std::vector<Symbol>& scratch);

}  // namespace puzzlemill::wordsearch
