#pragma once

#include <cstddef>
#include <vector>

#include "importers/text/paragraphs.hpp"

namespace puzzlemill::importers {

/// The words of one puzzle in a text.
struct PuzzleList {
  Strings words;
  std::vector<std::size_t> lines;  ///< Those that they stand on.
  std::size_t found = 0;           ///< How many of them are in the grid.
  int sureness = 0;                ///< That it is the list. More is surer.
  bool has_heading = false;
  bool is_lone = false;  ///< It could as well be a title.
};

/// The list among the paragraphs on one side of the grid that the finder looks at. The grid points
/// to one paragraph of it. Which others belong to it goes by their layout alone, since an audit
/// must not lose the very words that are missing.
PuzzleList list_among(std::vector<Paragraph> paragraphs, WordFinder& finder);

}  // namespace puzzlemill::importers
