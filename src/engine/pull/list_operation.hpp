#pragma once

#include <memory>

#include "engine/list_settings.hpp"
#include "engine/pull/job_source.hpp"

namespace puzzlemill::engine {

/// `make`. One that `has_rejects` writes its failed lists again.
std::unique_ptr<Operation> list_operation(Jobs lists, ListSettings settings, bool has_rejects);

}  // namespace puzzlemill::engine
