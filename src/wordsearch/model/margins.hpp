#pragma once

#include "base/text_store.hpp"
#include "wordsearch/model/grid_text.hpp"

// What is printed round a grid and is no part of it: labels, bars and rulers.
namespace puzzlemill::wordsearch {

/// A quick look at three rows. If it says no, the grid has none.
bool may_have_margins(const GridText& given);

/// If a grid has margins, gives its rows without them, as copies that lie in `store`.
bool remove_margins(const GridText& given, GridText& bare, TextStore& store);

}  // namespace puzzlemill::wordsearch
