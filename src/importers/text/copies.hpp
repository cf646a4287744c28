#pragma once

#include <vector>

#include "importers/text/block.hpp"

// Grids that show the answers to another one, and are no puzzles.
namespace puzzlemill::importers {

/// The same grid again, with some of its letters blanked out, marked, or in another case.
bool is_marked_copy(const Block& copy, const Block& grid);

/// Marks those that blank out some of another's letters, or stand under a heading such as
/// "Answers".
void mark_solutions(Lines lines, std::vector<Block>& grids);

/// Marks those that repeat another's rows and have no list of their own. Returns whether it did.
bool mark_copies(std::vector<Block>& grids, const std::vector<bool>& has_list);

}  // namespace puzzlemill::importers
