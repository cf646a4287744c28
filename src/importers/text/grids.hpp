#pragma once

#include <span>
#include <vector>

#include "base/problem.hpp"
#include "importers/lines/page.hpp"
#include "importers/text/block.hpp"
#include "importers/word_finder.hpp"

namespace puzzlemill::importers {

/// The blocks of a file that are grids, in order. `given` are words known to be sought.
Problem find_grids(const Page& page, std::span<const PaddedText> given, WordFinder& finder,
                   Course course, std::vector<Block>& grids);

/// The lines [first, end), which the user says are the grid.
Block grid_on(Lines lines, std::size_t first, std::size_t end);

}  // namespace puzzlemill::importers
