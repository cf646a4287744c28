#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "engine/input.hpp"
#include "engine/settings.hpp"
#include "engine/target.hpp"
#include "text/arguments.hpp"

// What the flags mean, for the program and for Python's keyword arguments alike. A bad value throws
// a UsageError.
namespace puzzlemill::engine {

/// From the file that a flag names, or from what a program gave in its place.
importers::WordList read_list_of(const text::Arguments& arguments, std::string_view flag,
                                 const Notify& notify);

/// From the kinds' options, and the flags on how jobs are read and what their results have.
Settings read_settings(const text::Arguments& arguments, const Notify& notify);

/// From --field, --keep and --strict alone.
json::FieldSettings read_field_settings(const text::Arguments& arguments);

std::size_t read_threads(const text::Arguments& arguments);

/// The part of one file that --shard names.
Input read_shard(const text::Arguments& arguments, std::span<const std::string> paths);

/// From --number, --start and --seed. Without a seed it draws one.
Series read_series(const text::Arguments& arguments);

}  // namespace puzzlemill::engine
