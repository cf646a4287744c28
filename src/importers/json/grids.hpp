#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/json/value.hpp"
#include "importers/puzzle.hpp"

// Grids in JSON of any shape.
namespace puzzlemill::importers {

/// The rows of a value that is shaped as a grid. A flat one is cut by a size in `owner`, or else
/// into a square. Texts of one line count only if the value `is_named` as a grid.
std::optional<Cells> grid_in(json::Value value, json::Value owner, bool is_named);

/// The rows of a text that has them on lines, or equally long between marks such as "/", or that
/// has as many letters as a square of `cols` or of at least four.
std::optional<Cells> grid_in(std::string_view text, std::size_t cols = 0);

}  // namespace puzzlemill::importers
