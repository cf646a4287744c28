#pragma once

#include <string_view>

#include "base/problem.hpp"
#include "importers/lines/page.hpp"

namespace puzzlemill::importers {

/// Adds the text that GitHub's Markdown shows. `markdown` is UTF-8, and must outlive the page.
Problem read_markdown(std::string_view markdown, Page& page);

}  // namespace puzzlemill::importers
