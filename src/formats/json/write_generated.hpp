#pragma once

#include "base/buffer.hpp"
#include "jobs/job_maker.hpp"

namespace puzzlemill::json {

/// Appends a generated job as one line. These bytes may never change, so no table decides them.
void append_made_job(const jobs::MadeJob& job, bool with_answers, Buffer& out);

}  // namespace puzzlemill::json
