#pragma once

#include "base/buffer.hpp"
#include "jobs/job_maker.hpp"

namespace puzzlemill::json {

// These bytes may never change, so no table decides them.

struct PuzzleForm {
  bool has_answers = true;
  bool has_cell_rows = false;  ///< Whether every row is an array, even where a string would do.
};

/// Appends the members that follow the id.
void append_puzzle(const wordsearch::generator::Puzzle& puzzle, PuzzleForm form, Buffer& out);

/// Appends a generated job as one line.
void append_made_job(const jobs::MadeJob& job, bool with_answers, Buffer& out);

}  // namespace puzzlemill::json
