#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "engine/run.hpp"
#include "engine/settings.hpp"

namespace puzzlemill::cli {

/// The flags for one kind's options or, without a kind, for those of all.
Options options_of_kind(std::string_view kind = {});

/// --dictionary, --min-length, --max-matches and --field.
Options reading_options();

/// --strategy, --keep, --fail-on, and the next two.
Options result_options();

/// --fail-fast and --stats.
Options tally_options();

/// Reads whichever of all those the user gave.
engine::Settings read_settings(const Arguments& arguments);

/// --format, for the formats of jobs' results.
Option format_option(std::string_view usual);
const engine::Format& read_format(const Arguments& arguments, std::string_view usual);

std::vector<std::string_view> strategy_names();

/// The operands, or "-" if there are none. If that is a terminal, it throws a UsageError.
std::vector<std::string> paths_or_standard_input(const Arguments& arguments,
                                                 std::string_view complaint);
std::vector<std::string> paths_of(std::span<const engine::Input> inputs);

/// Throws unless jobs could be read from the path.
void check_job_file(const std::string& path);
/// The same for each, which it then makes an input.
std::vector<engine::Input> job_files(std::span<const std::string> paths);

}  // namespace puzzlemill::cli
