#pragma once

#include <vector>

#include "formats/drawing/style.hpp"
#include "formats/drawing/subject.hpp"

namespace puzzlemill::drawing {

struct Layout {
  /// A picture and a key have one. On a page, a list that is too long goes on over more.
  std::vector<Drawing> pages;
  float letter_size = 0;  ///< In the grid.
  Point title_end;        ///< Of a key: where the page number is to end.
};

/// The one layout of every page and picture: the title, the grid or the gallows, and the list.
Layout lay_out(const Subject& subject, const Style& style, Ruler& ruler);

}  // namespace puzzlemill::drawing
