#pragma once

#include <cstdint>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/encode/encoder.hpp"
#include "wordsearch/search/bent/bent_tracer.hpp"

namespace puzzlemill::wordsearch {

/// Tells for each of a request's answers whether its word runs through the grid as it says.
class AnswerChecker {
 public:
  /// The encoder has just read the request into the puzzle.
  Problem check(const Request& request, const EncodedPuzzle& puzzle, Encoder& encoder);

  /// Makes right each answer that another found right, in another spelling of the request.
  void correct_by(const AnswerChecker& other);

  std::vector<std::uint8_t> verdicts;  ///< 1 for each that is right, and 0 if not.
  std::vector<Square> ends;            ///< From 0, for the right ones that give a direction.

 private:
  std::optional<Square> trace_bent(const Request& request, const Answer& answer, Symbols word);

  BentTracer tracer_;
  std::vector<Square> cells_;
};

}  // namespace puzzlemill::wordsearch
