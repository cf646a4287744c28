#pragma once

#include <cstddef>
#include <string_view>

#include "base/problem.hpp"
#include "importers/lines/page.hpp"

namespace puzzlemill::importers {

/// Adds the text that a web page shows, without its menus. `html` is UTF-8, and starts on
/// `first_line` of its file.
Problem read_html(std::string_view html, Page& page, std::size_t first_line = 1);

}  // namespace puzzlemill::importers
