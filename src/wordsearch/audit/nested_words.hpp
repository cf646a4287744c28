#pragma once

#include <cstddef>

#include "wordsearch/audit/distinct_words.hpp"

namespace puzzlemill::wordsearch {

/// How many of the words lie within a longer one, forwards or backwards.
std::size_t count_nested(const DistinctWords& words);

}  // namespace puzzlemill::wordsearch
