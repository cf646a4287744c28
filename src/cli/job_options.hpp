#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "jobs/settings.hpp"

namespace puzzlemill::cli {

/// The flags that set defaults for word searches, and say where jobs keep their fields.
Options search_options();

/// --strategy, --keep, --fail-fast and --stats.
Options result_options();

/// Reads whichever of those the user gave.
jobs::Settings read_settings(const Arguments& arguments);

/// Throws unless jobs could be read from the path.
void check_job_file(const std::string& path);

wordsearch::DirectionSet read_directions(const Arguments& arguments);
const wordsearch::StrategyKind& strategy_named(std::string_view name);

}  // namespace puzzlemill::cli
