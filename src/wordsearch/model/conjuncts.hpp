#pragma once

#include "wordsearch/model/request.hpp"

namespace puzzlemill::wordsearch {

/// For a grid whose rows are ragged. If its language has conjuncts, and the rows are equally long
/// with one to a cell, it cuts them so and returns true.
bool cut_into_conjuncts(Request& request);

}  // namespace puzzlemill::wordsearch
