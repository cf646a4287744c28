#pragma once

#include <string_view>

#include "base/problem.hpp"
#include "importers/lists/sheet.hpp"

namespace puzzlemill::importers {

/// Reads a text that is one list for a puzzle. Unlike a dictionary, such a list mostly has a title,
/// and no grid can show where its entries end. The `notices` tell of each guess.
Problem read_typed_list(std::string_view text, TitledList& list, Strings& notices);

}  // namespace puzzlemill::importers
