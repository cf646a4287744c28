#pragma once

#include <cstdint>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "wordsearch/model/grid.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::wordsearch {

/// For each of a request's answers, 1 if its word runs through the folded grid as it says, else 0.
Problem check_answers(const Request& request, const Grid& folded, Buffer& scratch,
                      std::vector<std::uint8_t>& verdicts);

}  // namespace puzzlemill::wordsearch
