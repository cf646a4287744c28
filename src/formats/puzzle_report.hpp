#pragma once

#include "base/buffer.hpp"
#include "wordsearch/model/grade.hpp"
#include "wordsearch/model/measures.hpp"
#include "wordsearch/model/request.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::formats {

/// Appends a solution for people: what was read, each word's places, and the grid with its answers
/// marked. The solution needs its cells and near misses.
void report_puzzle(const wordsearch::Request& request, const wordsearch::Solution& solution,
                   const wordsearch::Measures& measures, std::string_view passed_over, bool colour,
                   Buffer& out);

void report_grade(const wordsearch::Grade& grade, Buffer& out);

}  // namespace puzzlemill::formats
