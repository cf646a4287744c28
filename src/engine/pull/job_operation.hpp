#pragma once

#include <cstdint>
#include <memory>

#include "engine/pull/job_source.hpp"
#include "engine/settings.hpp"

namespace puzzlemill::engine {

enum class Task : std::uint8_t { kAnswer, kRepair };

/// `run` or `repair`. One that `has_rejects` writes its failed jobs again, whole.
std::unique_ptr<Operation> job_operation(Task task, Jobs jobs, Settings settings, bool has_rejects);

}  // namespace puzzlemill::engine
