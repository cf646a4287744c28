#pragma once

#include <cstdint>
#include <string_view>

#include "jobs/job.hpp"

// What can be told from a line that an earlier run wrote.
namespace puzzlemill::engine {

/// Of a story, whole or torn.
std::uint64_t recorded_seed(std::string_view result);

bool has_failed(std::string_view result);

/// Whether a kept failure stands for a job's result although their bytes differ: it says the same
/// in an earlier release's words, or refuses a form that 1.0 did not read. If so, the job fails as
/// it did.
bool accept_older_failure(std::string_view kept, std::string_view fresh, std::string_view job_text,
                          jobs::Job& job);

}  // namespace puzzlemill::engine
