#include <algorithm>
#include <utility>

#include "formats/timing/charts.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

constexpr double kBarRoom = 440;
constexpr double kBarPitch = 26;

/// Adds a case below those that the chart has.
void add_bars(const timing::Case& set, double left, Chart& chart) {
  if (const std::string title = title_of(set.labels); !title.empty()) {
    chart.add_text(12, chart.height + 14, "start", title, true);
    chart.height += kBarPitch;
  }
  double most = 0;
  for (const timing::Timing& one : set.timings)
    most = std::max(most, one.interval ? one.interval->high : one.jobs_per_second);
  const auto x_of = [&](double rate) { return left + (rate > 0 ? kBarRoom * rate / most : 0); };
  for (const timing::Timing& one : set.timings) {
    const double top = std::exchange(chart.height, chart.height + kBarPitch);
    chart.add_text(left - 8, top + 14, "end", one.strategy);
    chart.svg.format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="20" fill="{}"/>)", left, top,
                     x_of(one.jobs_per_second) - left, one.is_tied() ? "#3b8ee0" : "#b4cde6");
    if (one.interval) {
      chart.svg.format(R"(<path d="M{0:.1f} {2}v10m0-5H{1:.1f}m0-5v10" stroke="#222"/>)",
                       x_of(one.interval->low), x_of(one.interval->high), top + 5);
    }
    const bool is_tie = one.is_tied() && &one != set.timings.data();
    chart.add_text(x_of(one.interval ? one.interval->high : one.jobs_per_second) + 6, top + 14,
                   "start",
                   one.was_cut_off ? std::string(why_untimed(one))
                                   : rounded(one.jobs_per_second) + (is_tie ? " (tie)" : ""));
  }
  chart.height += 12;
}

}  // namespace

Chart bar_chart(const TimingReport& report) {
  std::size_t longest_name = 0;
  for (const timing::Case& set : report.cases) {
    for (const timing::Timing& one : set.timings)
      longest_name = std::max(longest_name, text::display_width(text::printable(one.strategy)));
  }
  const double left = 24 + kChartLetterWidth * static_cast<double>(longest_name);
  Chart chart = {.svg = Buffer(), .width = left + kBarRoom + 130, .height = kChartTop};
  for (const timing::Case& set : report.cases) add_bars(set, left, chart);
  return chart;
}

}  // namespace puzzlemill::formats
