#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/problem.hpp"
#include "importers/lines/tokens.hpp"
#include "wordsearch/generate/outline.hpp"

// The size and the shape that a user wants a puzzle to have.
namespace puzzlemill::importers {

using SharedOutline = std::shared_ptr<const wordsearch::generator::Outline>;

/// Such as "12" or "10x15".
Problem read_size(std::string_view typed, std::optional<wordsearch::Extent>& size);

/// Rows in which `#` is a cell and `.` a hole.
Problem read_outline(Lines rows, SharedOutline& outline);
/// Those on lines of their own, or a name.
Problem read_outline(std::string_view text, SharedOutline& outline);

bool is_png(std::string_view bytes);
/// The cells are what is opaque if some of it is not, and else what is dark or coloured.
Problem read_png_outline(std::string_view bytes, SharedOutline& outline);

}  // namespace puzzlemill::importers
