#pragma once

#include <string_view>

#include "engine/target.hpp"

namespace puzzlemill::cli {

/// Prints a message on standard error, after the program's name.
void say(std::string_view message);

/// Prints a command's whole output.
void print(std::string_view text);

/// Lists the first failures, if there were any, and returns the exit status.
int report_failures(const engine::Tally& tally);

}  // namespace puzzlemill::cli
