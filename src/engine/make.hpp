#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/job_source.hpp"
#include "engine/list_settings.hpp"
#include "engine/target.hpp"

namespace puzzlemill::engine {

/// Files of lists in any form, as inputs of JSON. A folder stands for the files below it.
std::vector<Input> list_files(std::span<const std::string> paths, const ListSettings& settings,
                              const Notify& notify);

/// Gives at once the notices that reading them would. It leaves pipes alone.
void tell_of_list_files(std::span<const std::string> paths, const ListSettings& settings,
                        const Notify& notify);

/// Writes the puzzles of some inputs' lists, in order.
void make_puzzles(std::span<const Input> inputs, const ListSettings& settings,
                  const Target& target);

/// The same for a caller that pulls. One that `has_rejects` writes its failed lists again.
std::unique_ptr<Operation> list_operation(Jobs lists, ListSettings settings, bool has_rejects);

}  // namespace puzzlemill::engine
