#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "engine/input.hpp"
#include "engine/operation.hpp"
#include "engine/row_feed.hpp"
#include "engine/settings.hpp"

namespace puzzlemill::engine {

enum class Task : std::uint8_t { kAnswer, kRepair };
using Jobs = std::variant<std::vector<Input>, std::unique_ptr<RowSource>>;

/// `run` or `repair`. One that `has_rejects` writes its failed jobs again, whole.
std::unique_ptr<Operation> job_operation(Task task, Jobs jobs, Settings settings, bool has_rejects);

}  // namespace puzzlemill::engine
