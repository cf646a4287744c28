#include <algorithm>

#include "formats/drawing/figures.hpp"
#include "formats/drawing/wrap.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::drawing {
namespace {

using wordsearch::Match;
using wordsearch::Solution;
using wordsearch::Square;

/// Between the cells and their frame, in cells.
constexpr float kFrameGap = 0.2F;

/// How far the baseline lies below a cell's middle, as a share of the font's size.
float drop_of(std::string_view cell) {
  const char32_t first = text::first_code_point(cell);
  constexpr char32_t kFirstOfEastAsia = 0x2E80;
  if (text::is_lower_case(first)) return 0.27F;
  return text::is_upper_case(first) || first < 0x80 || first >= kFirstOfEastAsia ? 0.36F : 0.3F;
}

class GridFigure {
 public:
  GridFigure(const Subject& subject, const Style& style, FigurePlace place, Drawing& drawing)
      : solution_(*subject.solution),
        style_(style),
        corner_{place.corner.x + kFrameGap * place.cell, place.corner.y + kFrameGap * place.cell},
        cell_(place.cell),
        drawing_(drawing) {}

  /// A page has black outlines, which print anywhere. A picture has colours.
  void draw_match(const Match& match, Colour colour) {
    if (solution_.is_bent) return draw_path(match, style_.page ? Colour() : colour);
    const Mark capsule = style_.page ? Mark{.kind = Mark::kCapsule,
                                            .is_an_answer = true,
                                            .stroke = thin_stroke(),
                                            .radius = 0.41F * cell_}
                                     : Mark{.kind = Mark::kPath,
                                            .is_an_answer = true,
                                            .colour = {colour.rgb, 0.35F},
                                            .stroke = 0.75F * cell_};
    // A wrapped match has one for each stretch between the edges.
    Square from = solution_.start_of(match);
    for (std::uint32_t left = match.length; left > 0; --left) {
      Square to = from;
      for (; left > 1 && solution_.shape.contains(to.moved(match.direction())); --left)
        to = to.moved(match.direction());
      drawing_.add(capsule, {middle_of(from), middle_of(to)});
      from = solution_.shape.wrapped(to.moved(match.direction()));
    }
  }

  /// A shape gets a line round its cells in place of a frame.
  void draw_border() {
    std::vector<Point> ends;
    bool has_holes = false;
    for (Square at; at.row <= solution_.shape.rows; ++at.row) {
      for (at.col = 0; at.col <= solution_.shape.cols; ++at.col) {
        has_holes = has_holes || (solution_.shape.contains(at) && !is_a_cell(at));
        if (is_a_cell(at) != is_a_cell(at.moved(wordsearch::kNorth)))
          ends.insert(ends.end(), {corner_of(at), corner_of(at.moved(wordsearch::kEast))});
        if (is_a_cell(at) != is_a_cell(at.moved(wordsearch::kWest)))
          ends.insert(ends.end(), {corner_of(at), corner_of(at.moved(wordsearch::kSouth))});
      }
    }
    const Colour grey = {style_.page ? 0x555555U : 0x999999U};
    if (has_holes)
      return drawing_.add({.kind = Mark::kLines, .colour = grey, .stroke = thin_stroke()}, ends);
    const float gap = kFrameGap * cell_ - thin_stroke() / 2;
    const Point end = corner_of({solution_.shape.rows, solution_.shape.cols});
    drawing_.add(
        {.kind = Mark::kFrame, .colour = grey, .stroke = thin_stroke(), .radius = cell_ / 4},
        {{corner_.x - gap, corner_.y - gap}, {end.x + gap, end.y + gap}});
  }

  void draw_letters(Ruler& ruler) {
    const Font font = {style_.letter_share * cell_};
    std::optional<float> drop;
    for (Square at; at.row < solution_.shape.rows; ++at.row) {
      for (at.col = 0; at.col < solution_.shape.cols; ++at.col) {
        const std::string_view cell = solution_.cell(at);
        if (cell.empty()) continue;
        if (!drop) drop = drop_of(cell) * font.size;
        const Point middle = middle_of(at);
        draw_cell(text::printable(cell), {middle.x, middle.y + *drop}, font, cell_, ruler,
                  drawing_);
      }
    }
  }

 private:
  [[nodiscard]] float thin_stroke() const { return std::min(cell_ / 22, 1.0F); }
  [[nodiscard]] bool is_a_cell(Square at) const {
    return solution_.shape.contains(at) && !solution_.cell(at).empty();
  }
  [[nodiscard]] Point corner_of(Square at) const {
    return {corner_.x + cell_ * static_cast<float>(at.col),
            corner_.y + cell_ * static_cast<float>(at.row)};
  }
  [[nodiscard]] Point middle_of(Square at) const {
    const Point corner = corner_of(at);
    return {corner.x + cell_ / 2, corner.y + cell_ / 2};
  }

  /// It is thinner than a capsule, so that its turns show, and has a ring round its first cell.
  void draw_path(const Match& match, Colour colour) {
    std::vector<Point> points = {middle_of(solution_.start_of(match))};
    for (const std::uint32_t cell : solution_.path_of(match))
      points.push_back(middle_of(solution_.shape.square(cell)));
    drawing_.add({.kind = Mark::kPath,
                  .is_an_answer = true,
                  .colour = {colour.rgb, style_.page ? 0.2F : 0.35F},
                  .stroke = cell_ / 3},
                 points);
    drawing_.add({.kind = Mark::kCircle,
                  .is_an_answer = true,
                  .colour = {colour.rgb, 0.8F},
                  .stroke = style_.page ? thin_stroke() : cell_ / 11,
                  .radius = 0.41F * cell_},
                 {points[0]});
  }

  const Solution& solution_;
  const Style& style_;
  Point corner_;
  float cell_;
  Drawing& drawing_;
};

}  // namespace

Size cells_of_grid(const Subject& subject) {
  const wordsearch::Extent& grid = subject.solution->shape;
  return {static_cast<float>(grid.cols) + 2 * kFrameGap,
          static_cast<float>(grid.rows) + 2 * kFrameGap};
}

void draw_cell(std::string_view text, Point baseline, Font font, float cell, Ruler& ruler,
               Drawing& drawing) {
  const float width = whole_width_of(text, font, ruler);
  if (width > 0.9F * cell) font.size *= 0.9F * cell / width;
  drawing.add_text(text, baseline, font, Anchor::kMiddle);
}

void draw_grid(const Subject& subject, const Style& style, FigurePlace place, Ruler& ruler,
               Drawing& drawing) {
  GridFigure figure(subject, style, place, drawing);
  for (std::size_t word = 0; style.shows_answers && word < subject.words.size(); ++word) {
    for (const Match& match : subject.words[word].matches)
      figure.draw_match(match, colour_of_word(word));
  }
  figure.draw_border();
  figure.draw_letters(ruler);
}

}  // namespace puzzlemill::drawing
