#pragma once

#include "cli/command.hpp"

namespace puzzlemill::cli {

/// Holds each output to what the ending of its name says. Without --format, the name may choose
/// one. It throws a UsageError for a name that would mislead.
void heed_output_names(Arguments& arguments);

}  // namespace puzzlemill::cli
