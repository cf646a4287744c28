#pragma once

#include "base/buffer.hpp"
#include "wordsearch/request.hpp"
#include "wordsearch/solver.hpp"

namespace puzzlemill::wordsearch {

/// Appends a solution for people: what was read, each word's places, and the grid with its answers
/// marked. It needs Options::marks_cells.
void write_report(const Request& request, const Solver& solved, bool colour, Buffer& out);

}  // namespace puzzlemill::wordsearch
