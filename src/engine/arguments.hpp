#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "engine/generate.hpp"
#include "engine/input.hpp"
#include "engine/settings.hpp"
#include "text/arguments.hpp"

// What the flags mean, for the program and for Python's keyword arguments alike. A bad value throws
// a UsageError.
namespace puzzlemill::engine {

/// From the kinds' options, and the flags on how jobs are read and what their results have.
Settings read_settings(const text::Arguments& arguments, const Notify& notify);

std::size_t read_threads(const text::Arguments& arguments);

/// The part of one file that --shard names.
Input read_shard(const text::Arguments& arguments, std::span<const std::string> paths);

/// From --number, --start and --seed. Without a seed it draws one.
Series read_series(const text::Arguments& arguments);

/// `kind` is one of kMixNames.
Generation read_generation(const text::Arguments& arguments, std::string_view kind,
                           const Series& series, const Notify& notify);

}  // namespace puzzlemill::engine
