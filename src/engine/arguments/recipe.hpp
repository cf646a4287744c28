#pragma once

#include <string_view>

#include "engine/generate.hpp"
#include "engine/input.hpp"
#include "engine/list_settings.hpp"
#include "text/arguments.hpp"

// What the flags of `generate` and `make` mean. A bad value throws a UsageError.
namespace puzzlemill::engine {

using importers::kListsInNames;
using wordsearch::generator::kLevelNames;
std::span<const std::string_view> shape_names();

/// `kind` is one of kMixNames.
Generation read_generation(const text::Arguments& arguments, std::string_view kind,
                           const Series& series, const Notify& notify);

ListSettings read_list_settings(const text::Arguments& arguments, std::uint64_t seed,
                                const Notify& notify);

}  // namespace puzzlemill::engine
