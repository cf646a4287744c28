#pragma once

#include "base/buffer.hpp"
#include "wordsearch/generator/generator.hpp"

namespace puzzlemill::wordsearch::generator {

/// Appends the last puzzle as the fields of a job, each after a comma.
void write_job(const Generator& made, bool with_answers, Buffer& out);

}  // namespace puzzlemill::wordsearch::generator
