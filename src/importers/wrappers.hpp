#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/strings.hpp"

namespace puzzlemill::importers {

/// Blanks out what wraps a file's content: Markdown's fences, comments, a spreadsheet's `sep=`.
inline void blank_wrappers(std::span<char> text) {
  for_each_line({text.data(), text.size()}, [&](std::string_view line) {
    const bool is_fence = line.starts_with("```");
    if (is_fence) line = line.substr(0, line.find("{\""));  // Joined files can put a job there.
    if (is_fence || line.starts_with("// ") || line.starts_with("sep="))
      std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
  });
}

}  // namespace puzzlemill::importers
