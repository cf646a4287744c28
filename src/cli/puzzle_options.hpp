#pragma once

#include "cli/command.hpp"
#include "engine/settings.hpp"

// For the commands that read puzzles as people keep them.
namespace puzzlemill::cli {

/// --word, --words and --grid-lines.
Options puzzle_file_options();
void read_puzzle_file_options(const Arguments& arguments, engine::Settings& settings);

}  // namespace puzzlemill::cli
