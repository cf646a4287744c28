#pragma once

#include "formats/drawing/style.hpp"
#include "formats/drawing/subject.hpp"

// The middle of a layout: a word search's grid, or a game's gallows.
namespace puzzlemill::drawing {

/// In cells. Both figures have square cells, and a frame or margin within this size.
Size cells_of_grid(const Subject& subject);
Size cells_of_game(const Subject::Game& game);

struct FigurePlace {
  Point corner;
  float cell;
};

void draw_grid(const Subject& subject, const Style& style, FigurePlace place, Ruler& ruler,
               Drawing& drawing);
void draw_game(const Subject& subject, FigurePlace place, Ruler& ruler, Drawing& drawing);

/// Centres a text on a cell, and makes it smaller if it is wider than that.
void draw_cell(std::string_view text, Point baseline, Font font, float cell, Ruler& ruler,
               Drawing& drawing);

}  // namespace puzzlemill::drawing
