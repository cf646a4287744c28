#pragma once

#include <span>
#include <string>

#include "engine/input.hpp"
#include "engine/settings.hpp"
#include "engine/target.hpp"
#include "formats/print/printer.hpp"
#include "text/arguments.hpp"

namespace puzzlemill::engine {

using PrintOptions = print::Options;
using drawing::kListKindNames;

/// A bad value throws a UsageError, and so does a font that is not there.
PrintOptions read_print_options(const text::Arguments& arguments);

/// The file that a print's target is to write. For a folder of pictures, it makes the folder.
std::string prepare_print_output(const PrintOptions& options, const std::string& output);

/// Draws the jobs of some inputs, on every thread. One that fails is left out.
void print_jobs(std::span<const Input> inputs, const Settings& settings,
                const PrintOptions& options, const Target& target, const Notify& notify);

}  // namespace puzzlemill::engine
