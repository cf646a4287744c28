#pragma once

#include <vector>

#include "base/problem.hpp"
#include "wordsearch/layout/judge.hpp"

namespace puzzlemill::wordsearch::layout {

/// The blocks of a file that are puzzles' grids, in order. `given` are words known to be sought.
Problem find_grids(Lines lines, const Strings& given, Judge& judge, std::vector<Block>& grids);

/// The lines [first, end), which the user says are the grid.
Block grid_on(Lines lines, std::size_t first, std::size_t end);

}  // namespace puzzlemill::wordsearch::layout
