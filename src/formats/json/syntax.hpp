#pragma once

#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"

// Slow, exact looks at JSON text, for what simdjson does not tell.
namespace puzzlemill::json {

/// Names the first mistake in a document, if it has one, and its column.
Problem check_syntax(std::string_view text);

/// Appends valid JSON without the white space between its tokens.
void append_minified(std::string_view text, Buffer& out);

}  // namespace puzzlemill::json
