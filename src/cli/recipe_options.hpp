#pragma once

#include "cli/command.hpp"

namespace puzzlemill::cli {

/// The flags that `make` and `generate` share. `usual_size` is for the help.
Options recipe_options(std::string_view usual_size);

}  // namespace puzzlemill::cli
