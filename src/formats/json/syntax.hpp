#pragma once

#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"

// Slow, exact looks at JSON text, for what simdjson does not tell.
namespace puzzlemill::json {

/// Names the first mistake in a document and its column. If there is none, `tamed` gets a copy in
/// which numbers beyond 64 bits are replaced by 0.5, so that one in an unknown field costs no job.
Problem check_syntax(std::string_view text, Buffer& tamed);

/// Appends valid JSON without the white space between its tokens.
void append_minified(std::string_view text, Buffer& out);

}  // namespace puzzlemill::json
