#pragma once

#include "cli/command.hpp"

namespace puzzlemill::cli {

inline constexpr std::string_view kLettersAndFiller = "Letters and filler";

/// The flags that `make` and `generate` share. `usual_size` is for the help.
Options recipe_options(std::string_view usual_size);

}  // namespace puzzlemill::cli
