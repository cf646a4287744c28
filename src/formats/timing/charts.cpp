#include "formats/timing/charts.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {

void Chart::add_text(double x, double y, std::string_view anchor, std::string_view text,
                     bool is_bold) {
  svg.format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", x, y, anchor,
             is_bold ? R"( font-weight="bold")" : "", text::markup_safe(text));
}

std::string TimingReport::svg() const {
  const Chart body = axes.empty() ? bar_chart(*this) : line_chart(*this);
  const std::string note = conditions();
  Chart heading;
  heading.add_text(12, 22, "start",
                   std::string("Jobs a second, with 95% intervals. More is better.") +
                       (axes.empty() ? " Dark bars tie with the best." : ""),
                   true);
  heading.add_text(12, 40, "start", note);
  const double width =
      std::max(body.width, kChartLetterWidth * static_cast<double>(text::display_width(note)));
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                     R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="13">)"
                     "\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{2}{3}</svg>\n",
                     width, body.height, std::string_view(heading.svg.view()),
                     std::string_view(body.svg.view()));
}

}  // namespace puzzlemill::formats
