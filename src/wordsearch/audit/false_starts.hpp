#pragma once

#include <cstdint>
#include <vector>

#include "base/problem.hpp"
#include "wordsearch/audit/beginnings.hpp"
#include "wordsearch/search/bent/bent_tracer.hpp"

namespace puzzlemill::wordsearch {

/// Counts the beginnings of words, less those that go on to the whole word.
class FalseStarts {
 public:
  Problem count(const SolvedPuzzle& puzzle, std::uint64_t& false_starts);

 private:
  std::uint64_t count_by_tracing(const SolvedPuzzle& puzzle, WordIndex word);

  Beginnings beginnings_;
  BentTracer bent_tracer_;
  std::vector<Cell> starts_;
  std::int64_t steps_left_ = 0;
};

}  // namespace puzzlemill::wordsearch
