#pragma once

#include <cstdint>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/encode/encoder.hpp"

namespace puzzlemill::wordsearch {

/// For each of a request's answers, 1 if its word runs through the grid as it says, else 0. The
/// encoder has just read the request into the puzzle.
Problem check_answers(const Request& request, const EncodedPuzzle& puzzle, Encoder& encoder,
                      std::vector<std::uint8_t>& verdicts);

}  // namespace puzzlemill::wordsearch
