#pragma once

#include <string_view>

#include "wordsearch/grid.hpp"
#include "wordsearch/request.hpp"

namespace puzzlemill::wordsearch {

/// Whether a folded word runs through a folded grid as an answer says.
bool is_right(const Grid& grid, std::string_view word, const Answer& answer,
              const Options& options);

}  // namespace puzzlemill::wordsearch
