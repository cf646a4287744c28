#pragma once

#include <string_view>

/// Files from data/ that the build puts into the program.
namespace puzzlemill::embedded {

extern const std::string_view kDefaultTheme;
/// Seeded puzzles are drawn from it, so it may never change.
extern const std::string_view kWords;

}  // namespace puzzlemill::embedded
