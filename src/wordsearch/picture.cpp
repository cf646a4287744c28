#include "wordsearch/picture.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::wordsearch {
namespace {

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

std::string label(int x, int y, std::string_view attributes, std::string_view text) {
  return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x, y, attributes,
                     text::markup_safe(text));
}

/// A wrapped match is a capsule for each stretch between the edges.
void draw_capsules(const Shape& shape, const Match& match, std::string_view colour,
                   std::string& svg) {
  Square from = shape.square(match.start());
  for (std::uint32_t left = match.length; left > 0; --left) {
    Square to = from;
    for (; left > 1 && shape.contains(to.moved(match.direction())); --left)
      to = to.moved(match.direction());
    svg += fmt::format("<path d=\"M{} {}L{} {}\" stroke=\"{}\"/>\n", x_of(from), y_of(from),
                       x_of(to), y_of(to), colour);
    from = shape.wrapped(to.moved(match.direction()));
  }
}

void draw_letters(const Solver& solved, std::string& svg) {
  const Shape& shape = solved.shape();
  svg += R"(<g text-anchor="middle" font-size="18">)";
  for (Square at; at.row < shape.rows; ++at.row) {
    for (at.col = 0; at.col < shape.cols; ++at.col) {
      if (!solved.folded().at(at).empty())
        svg += label(x_of(at), y_of(at) + 6, "", solved.written().at(at));
    }
    svg += '\n';
  }
  svg += "</g>\n";
}

std::string opening(int width, int height) {
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {} {}\" "
      "font-family=\"sans-serif\" font-size=\"15\"><rect width=\"100%\" height=\"100%\" "
      "fill=\"#fff\"/>\n",
      width, height, width, height);
}

}  // namespace

Picture draw(std::string_view title, const Solver& solved) {
  const Shape& shape = solved.shape();
  const auto entries = solved.matches().entries();
  int column_width = 4 * kLetterWidth;
  for (const Entry& entry : entries)
    column_width =
        std::max(column_width, width_of(solved.spellings()[entry.word]) + 2 * kLetterWidth);
  const int inner_width = std::max({shape.cols * kCell, column_width, width_of(title)});
  const int columns = inner_width / column_width;
  const int lines = (static_cast<int>(entries.size()) + columns - 1) / columns;
  const int list_top = kGridTop + shape.rows * kCell + 32;

  Picture picture = {inner_width + 2 * kMargin, list_top + lines * kListLine, "", ""};
  picture.puzzle = label(kMargin, 34, R"( font-size="17" font-weight="bold")", title) +
                   fmt::format(
                       "<rect fill=\"none\" stroke=\"#999\" rx=\"8\" x=\"{}\" y=\"{}\" "
                       "width=\"{}\" height=\"{}\"/>\n",
                       kMargin - 4, kGridTop - 4, shape.cols * kCell + 8, shape.rows * kCell + 8);
  draw_letters(solved, picture.puzzle);
  std::string list_marks;
  picture.capsules = R"(<g stroke-width="24" stroke-linecap="round" stroke-opacity="0.35">)";
  for (int at = 0; at < std::ssize(entries); ++at) {
    const std::string_view word = solved.spellings()[entries[at].word];
    const std::string_view colour = kColours[at % kColours.size()];
    const int x = kMargin + at / lines * column_width;
    const int y = list_top + at % lines * kListLine;
    picture.puzzle += label(x + 14, y, "", word) + '\n';
    for (const Match& match : solved.matches().of(entries[at]))
      draw_capsules(shape, match, colour, picture.capsules);
    list_marks +=
        entries[at].count == 0
            ? label(x, y, R"( fill="#c00" font-weight="bold")", "?")
            : fmt::format(R"(<circle r="4" cx="{}" cy="{}" fill="{}"/>)", x + 4, y - 5, colour);
  }
  picture.capsules += "</g>\n" + list_marks + '\n';
  return picture;
}

std::string svg_document(std::span<const Picture> pictures) {
  int width = 1;
  int height = 0;
  std::string body;
  for (const Picture& picture : pictures) {
    body += fmt::format("<g transform=\"translate(0 {})\">\n{}{}</g>\n", height, picture.capsules,
                        picture.puzzle);
    width = std::max(width, picture.width);
    height += picture.height;
  }
  return opening(width, std::max(height, 1)) + body + "</svg>\n";
}

std::string html_document(std::span<const Picture> pictures) {
  std::string html =
      "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>Word searches</title><style>\n"
      "section { break-after: page; text-align: center; font-family: sans-serif }\n"
      "section:last-child { break-after: auto }\n"
      "svg { width: 100%; height: 90vh }\n"
      "</style></head><body>\n";
  for (const bool is_key : {false, true}) {
    for (const Picture& picture : pictures) {
      html += fmt::format(
          "<section>{}{}{}{}</svg></section>\n", is_key ? "<div>Answer key</div>" : "",
          opening(picture.width, picture.height), is_key ? picture.capsules : "", picture.puzzle);
    }
  }
  return html + "</body></html>\n";
}

}  // namespace puzzlemill::wordsearch
