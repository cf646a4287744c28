#include "formats/picture.hpp"

#include <algorithm>
#include <array>

#include "jobs/kinds/word_search.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

using wordsearch::Entry;
using wordsearch::Match;
using wordsearch::Solution;
using wordsearch::Square;

constexpr int kCell = 32;
constexpr int kMargin = 24;
constexpr int kGridTop = 56;
constexpr int kListLine = 22;
constexpr int kLetterWidth = 11;  // Generous, since the viewer chooses the font.

constexpr std::array<std::string_view, 8> kColours = {"#e6194b", "#3cb44b", "#4363d8", "#f58231",
                                                      "#911eb4", "#11a8b5", "#f032e6", "#9a6324"};

int x_of(Square at) { return kMargin + at.col * kCell + kCell / 2; }
int y_of(Square at) { return kGridTop + at.row * kCell + kCell / 2; }

int width_of(std::string_view text) {
  return kLetterWidth * static_cast<int>(text::display_width(text::printable(text)));
}

void draw_text(int x, int y, std::string_view attributes, std::string_view text, Buffer& svg) {
  svg.print(R"(<text x=")", static_cast<std::uint32_t>(x), R"(" y=")",
            static_cast<std::uint32_t>(y), '"', attributes, '>', text::markup_safe(text),
            "</text>");
}

/// A wrapped match is a capsule for each stretch between the edges.
void draw_capsules(const Solution& solution, const Match& match, std::string_view colour,
                   Buffer& svg) {
  Square from = solution.start_of(match);
  for (std::uint32_t left = match.length; left > 0; --left) {
    Square to = from;
    for (; left > 1 && solution.shape.contains(to.moved(match.direction())); --left)
      to = to.moved(match.direction());
    svg.format("<path d=\"M{} {}L{} {}\" stroke=\"{}\"/>\n", x_of(from), y_of(from), x_of(to),
               y_of(to), colour);
    from = solution.shape.wrapped(to.moved(match.direction()));
  }
}

/// It is thinner than a capsule, so that its turns show, and has a ring round its first cell.
void draw_path(const Solution& solution, const Match& match, std::string_view colour, Buffer& svg) {
  const Square start = solution.start_of(match);
  svg.format(R"(<path d="M{} {})", x_of(start), y_of(start));
  for (const std::uint32_t cell : solution.path_of(match))
    svg.format("L{} {}", x_of(solution.shape.square(cell)), y_of(solution.shape.square(cell)));
  svg.format(
      R"(" stroke="{0}" stroke-width="11" stroke-linejoin="round" fill="none"/>)"
      R"(<circle r="13" cx="{1}" cy="{2}" stroke="{0}" stroke-width="3" stroke-opacity="0.8" )"
      "fill=\"none\"/>\n",
      colour, x_of(start), y_of(start));
}

void draw_grid(const Solution& solution, Buffer& svg) {
  const wordsearch::Extent& grid = solution.shape;
  svg.format(R"(<rect fill="none" stroke="#999" rx="8" x="{}" y="{}" width="{}" height="{}"/>)",
             kMargin - 4, kGridTop - 4, grid.cols * kCell + 8, grid.rows * kCell + 8);
  svg.append("\n<g text-anchor=\"middle\" font-size=\"18\">");
  for (Square at; at.row < grid.rows; ++at.row) {
    for (at.col = 0; at.col < grid.cols; ++at.col) {
      if (const std::string_view cell = solution.cell(at); !cell.empty())
        draw_text(x_of(at), y_of(at) + 6, "", cell, svg);
    }
    svg.append('\n');
  }
  svg.append("</g>\n");
}

Picture draw_solved(std::string_view title, const Solution& solution) {
  const auto entries = solution.entries;
  int column_width = 4 * kLetterWidth;
  for (const Entry& entry : entries) {
    column_width =
        std::max(column_width, width_of(solution.spellings[entry.word]) + 2 * kLetterWidth);
  }
  const int inner_width = std::max({solution.shape.cols * kCell, column_width, width_of(title)});
  const int columns = inner_width / column_width;
  const int lines = (static_cast<int>(entries.size()) + columns - 1) / columns;
  const int list_top = kGridTop + solution.shape.rows * kCell + 32;

  Picture picture = {inner_width + 2 * kMargin, list_top + lines * kListLine, {}, {}};
  draw_text(kMargin, 34, R"( font-size="17" font-weight="bold")", title, picture.puzzle);
  draw_grid(solution, picture.puzzle);
  Buffer list_marks;
  picture.capsules.append(R"(<g stroke-width="24" stroke-linecap="round" stroke-opacity="0.35">)");
  for (int at = 0; at < std::ssize(entries); ++at) {
    const std::string_view colour = kColours[at % kColours.size()];
    const int x = kMargin + at / lines * column_width;
    const int y = list_top + at % lines * kListLine;
    draw_text(x + 14, y, "", solution.spellings[entries[at].word], picture.puzzle);
    picture.puzzle.append('\n');
    for (const Match& match : solution.matches_of(entries[at]))
      (solution.is_bent ? draw_path : draw_capsules)(solution, match, colour, picture.capsules);
    if (entries[at].count == 0) {
      draw_text(x, y, R"( fill="#c00" font-weight="bold")", "?", list_marks);
    } else {
      list_marks.format(R"(<circle r="4" cx="{}" cy="{}" fill="{}"/>)", x + 4, y - 5, colour);
    }
  }
  picture.capsules.print("</g>\n", list_marks.view(), '\n');
  return picture;
}

}  // namespace

jobs::Needs picture_needs() {
  return {.only_kind = jobs::WordSearchHandler::kName,
          .word_search = {.cells = true, .places = true}};
}

Picture draw(const jobs::Job& job) {
  return draw_solved(job.title(),
                     dynamic_cast<const jobs::WordSearchHandler&>(*job.handler).result);
}

std::string svg_opening(std::int64_t width, std::int64_t height) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="sans-serif" font-size="15"><rect width="100%" height="100%" fill="#fff"/>)"
      "\n",
      width, height);
}

}  // namespace puzzlemill::formats
