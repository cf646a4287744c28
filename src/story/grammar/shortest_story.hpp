#pragma once

#include "story/grammar/rules.hpp"

namespace puzzlemill::story::grammar {

/// Fails if no story can end, or if even the shortest takes too many steps.
Problem check_shortest_story(const Rules& rules);

}  // namespace puzzlemill::story::grammar
