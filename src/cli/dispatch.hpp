#pragma once

#include <span>

namespace puzzlemill::cli {

/// Runs the command that the words after the program's name ask for, and returns its exit status.
int dispatch(std::span<char*> words);

}  // namespace puzzlemill::cli
