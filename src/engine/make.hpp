#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/input.hpp"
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

}  // namespace puzzlemill::engine
