#pragma once

#include <string_view>

namespace puzzlemill::story {

/// Whether an English noun, or a phrase such as "tips of fur", looks plural.
bool looks_plural(std::string_view phrase);

}  // namespace puzzlemill::story
