#include <algorithm>
#include <array>
#include <cmath>

#include "base/strings.hpp"
#include "formats/drawing/figures.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"

namespace puzzlemill::drawing {
namespace {

// In cells.
constexpr float kGallowsHeight = 9.5F;
constexpr float kRowHeight = 1.5F;
constexpr std::size_t kLeastWidth = 11;

using Row = std::vector<std::string_view>;

/// A phrase goes on in a new row after a space. A very long one has wider rows.
std::vector<Row> rows_of(std::string_view pattern) {
  const auto width = std::max<std::size_t>(
      16, static_cast<std::size_t>(std::sqrt(static_cast<double>(2 * pattern.size()))));
  std::vector<Row> rows(1);
  for (const std::string_view word : split(pattern, ' ')) {
    const std::size_t length = text::count_graphemes(word);
    if (length > 0 && !rows.back().empty())
      rows.back().size() + 1 + length > width ? void(rows.emplace_back())
                                              : rows.back().push_back(" ");
    text::for_each_grapheme(word, [&](std::string_view letter) {
      (rows.back().size() < std::max<std::size_t>(width, 24) ? rows.back() : rows.emplace_back())
          .push_back(letter);
    });
  }
  return rows;
}

float width_of(const std::vector<Row>& rows) {
  return static_cast<float>(std::max(kLeastWidth, std::ranges::max(rows, {}, &Row::size).size()));
}

/// `middle` is at its top. The parts come in the order of the text's gallows.
void draw_gallows(std::size_t parts, Point middle, float cell, Drawing& drawing) {
  const auto at = [&](float x, float y) { return Point{middle.x + x * cell, middle.y + y * cell}; };
  drawing.add({.kind = Mark::kLines, .stroke = cell / 6},
              {at(-3.2F, 8.8F), at(3.8F, 8.8F), at(2.2F, 8.8F), at(2.2F, 0.3F), at(2.2F, 0.3F),
               at(-1.2F, 0.3F), at(2.2F, 1.6F), at(0.9F, 0.3F)});
  const Mark line = {.kind = Mark::kLines, .stroke = cell / 10};
  drawing.add(line, {at(-1.2F, 0.3F), at(-1.2F, 1.7F)});
  if (parts == 0) return;
  drawing.add({.kind = Mark::kCircle, .stroke = cell / 10, .radius = 0.8F * cell},
              {at(-1.2F, 2.5F)});
  const std::array limbs = {at(-1.2F, 3.3F), at(-1.2F, 5.8F), at(-1.2F, 3.9F), at(-2.4F, 5),
                            at(-1.2F, 3.9F), at(0, 5),        at(-1.2F, 5.8F), at(-2.3F, 7.6F),
                            at(-1.2F, 5.8F), at(-0.1F, 7.6F)};
  if (parts > 1) drawing.add(line, std::span(limbs).first(std::min(limbs.size(), 2 * (parts - 1))));
}

}  // namespace

Size cells_of_game(const Subject::Game& game) {
  const std::vector<Row> rows = rows_of(game.pattern);
  return {width_of(rows), kGallowsHeight + kRowHeight * static_cast<float>(rows.size())};
}

void draw_game(const Subject& subject, FigurePlace place, Ruler& ruler, Drawing& drawing) {
  const std::vector<Row> rows = rows_of(subject.game->pattern);
  const float cell = place.cell;
  const float middle = place.corner.x + width_of(rows) * cell / 2;
  draw_gallows(subject.game->parts, {middle, place.corner.y}, cell, drawing);
  const float step = subject.runs_leftwards ? -cell : cell;
  float y = place.corner.y + (kGallowsHeight + 1) * cell;
  for (const Row& row : rows) {
    float x = middle - step * static_cast<float>(row.size() - 1) / 2;
    for (const std::string_view letter : row) {
      if (letter == "_" || !text::folded(letter).empty()) {
        drawing.add({.kind = Mark::kLines, .stroke = cell / 16},
                    {{x - 0.38F * cell, y + cell / 4}, {x + 0.38F * cell, y + cell / 4}});
      }
      if (letter != "_" && letter != " ")
        draw_cell(letter, {x, y}, {0.85F * cell}, cell, ruler, drawing);
      x += step;
    }
    y += kRowHeight * cell;
  }
}

}  // namespace puzzlemill::drawing
