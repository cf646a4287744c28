#pragma once

#include <string_view>

/// Files from data/ that the build puts into the program.
namespace puzzlemill::embedded {

extern const std::string_view kDefaultTheme;

}  // namespace puzzlemill::embedded
