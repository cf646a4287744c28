#pragma once

#include <cstdint>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/encode/encoder.hpp"
#include "wordsearch/search/bent/bent_tracer.hpp"

namespace puzzlemill::wordsearch {

/// One of each for each answer.
struct Verdicts {
  /// Makes right each answer that is right in another spelling of the request.
  void correct_by(const Verdicts& other);

  std::vector<std::uint8_t> are_right;
  std::vector<Square> ends;  ///< From 0, for the right ones that give a direction.
};

/// Tells for each of a request's answers whether its word runs through the grid as it says.
class AnswerChecker {
 public:
  /// The encoder has just read the request into the puzzle.
  Problem check(const Request& request, const EncodedPuzzle& puzzle, Encoder& encoder);

  Verdicts verdicts;

 private:
  std::optional<Square> trace_bent(const Request& request, const Answer& answer, Symbols word);

  BentTracer tracer_;
  std::vector<Square> cells_;
};

}  // namespace puzzlemill::wordsearch
