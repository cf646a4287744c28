#pragma once

#include <vector>

#include "base/text_store.hpp"
#include "importers/text/list_line.hpp"

namespace puzzlemill::importers {

/// Lines of a word list that stand together.
struct Paragraph {
  std::vector<ListLine> lines;
  bool has_heading = false;
  bool has_label = false;  ///< Such as "Pets:", which may be a group of the list.
};

/// Its texts lie in the lines that it was read from, or in its own store.
struct Paragraphs {
  std::vector<Paragraph> all;
  TextStore texts;
};

/// What may be entries among headings, prose and answer keys, for the grid that the finder looks
/// at. If the lines are known to be `all_list`, none is taken for prose or a title.
Paragraphs read_paragraphs(Lines lines, WordFinder& finder, bool is_all_list);

}  // namespace puzzlemill::importers
