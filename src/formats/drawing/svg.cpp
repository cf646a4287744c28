#include "formats/drawing/svg.hpp"

#include <array>
#include <cmath>

#include "base/pen.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::drawing {
namespace {

/// To a tenth of a pixel, which is much quicker to write than a float.
void append_length(float length, Buffer& svg) {
  const auto tenths = static_cast<std::uint64_t>(std::lround(std::abs(length) * 10));
  Pen pen(svg.room(Pen::kLongestNumber + 3));
  if (length < 0) pen.byte('-');
  pen.number(tenths / 10);
  if (tenths % 10 != 0) {
    pen.byte('.');
    pen.byte(static_cast<char>('0' + tenths % 10));
  }
  svg.commit(pen.at());
}

void append_attribute(std::string_view name, float length, Buffer& svg) {
  svg.print(' ', name, "=\"");
  append_length(length, svg);
  svg.append('"');
}

void append_paint(std::string_view use, Colour colour, Buffer& svg) {
  svg.format(R"( {}="#{:06x}")", use, colour.rgb);
  if (colour.opacity < 1) svg.format(R"( {}-opacity="{}")", use, colour.opacity);
}

void append_figure(const Mark& mark, std::span<const Point> points, Buffer& svg) {
  if (mark.kind == Mark::kFrame) {
    svg.append("<rect");
    append_attribute("x", points[0].x, svg);
    append_attribute("y", points[0].y, svg);
    append_attribute("width", points[1].x - points[0].x, svg);
    append_attribute("height", points[1].y - points[0].y, svg);
    append_attribute("rx", mark.radius, svg);
  } else if (mark.kind == Mark::kCircle) {
    svg.append("<circle");
    append_attribute("cx", points[0].x, svg);
    append_attribute("cy", points[0].y, svg);
    append_attribute("r", mark.radius, svg);
  } else {
    svg.append("<path d=\"");
    for (std::size_t at = 0; at < points.size(); ++at) {
      svg.append((mark.kind == Mark::kLines ? at % 2 == 0 : at == 0) ? 'M' : 'L');
      append_length(points[at].x, svg);
      svg.append(' ');
      append_length(points[at].y, svg);
    }
    svg.append('"');
  }
  if (mark.stroke > 0) {
    svg.append(R"( fill="none")");
    append_attribute("stroke-width", mark.stroke, svg);
  }
  append_paint(mark.stroke > 0 ? "stroke" : "fill", mark.colour, svg);
  svg.append("/>\n");
}

bool look_alike(const Mark& one, const Mark& other) {
  return one.kind == other.kind && one.font == other.font && one.anchor == other.anchor &&
         one.colour == other.colour;
}

void begin_texts(const Mark& mark, Buffer& svg) {
  constexpr std::array<std::string_view, 3> kAnchors = {"", R"( text-anchor="middle")",
                                                        R"( text-anchor="end")"};
  svg.print("<g", kAnchors[static_cast<std::size_t>(mark.anchor)],
            mark.font.is_bold ? R"( font-weight="bold")" : "");
  append_attribute("font-size", mark.font.size, svg);
  if (mark.colour != Colour()) append_paint("fill", mark.colour, svg);
  svg.append('>');
}

}  // namespace

float RoughRuler::width_of(std::string_view text, Font font) {
  return 0.68F * font.size * static_cast<float>(text.size() == 1 ? 1 : text::display_width(text));
}

std::string svg_opening(double view_width, double view_height, double scale,
                        std::string_view family) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}" height="{:.0f}" )"
      R"(viewBox="0 0 {:.0f} {:.0f}" font-family="{}sans-serif" stroke-linecap="round" )"
      R"(stroke-linejoin="round"><rect width="100%" height="100%" fill="#fff"/>)"
      "\n",
      view_width * scale, view_height * scale, view_width, view_height,
      family.empty() ? "" : fmt::format("'{}', ", text::markup_safe(family)));
}

void append_svg(const Drawing& drawing, bool with_answers, Buffer& svg) {
  const Mark* group = nullptr;  // Texts that look alike share one.
  for (const Mark& mark : drawing.marks) {
    if (mark.is_an_answer && !with_answers) continue;
    if (group != nullptr && !look_alike(mark, *group)) {
      svg.append("</g>\n");
      group = nullptr;
    }
    const auto points = drawing.points_of(mark);
    if (mark.kind != Mark::kText) {
      append_figure(mark, points, svg);
      continue;
    }
    if (group == nullptr) begin_texts(*(group = &mark), svg);
    svg.append("<text");
    append_attribute("x", points[0].x, svg);
    append_attribute("y", points[0].y, svg);
    const std::string_view text = drawing.text_of(mark);
    svg.append('>');
    text.size() == 1 && text[0] >= 'A' ? svg.append(text[0]) : svg.append(text::markup_safe(text));
    svg.append("</text>");
  }
  if (group != nullptr) svg.append("</g>\n");
}

}  // namespace puzzlemill::drawing
