#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "formats/timing/charts.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

/// Okabe and Ito's colours, which people who confuse red and green can tell apart.
constexpr std::array kLineColours = {"#000000", "#0072b2", "#d55e00", "#009e73",
                                     "#cc79a7", "#e69f00", "#56b4e9"};
constexpr std::array kLineDashes = {"none", "6 3", "2 3"};

/// Turns a figure into a place. Both axes have it, since speeds differ by powers of ten.
struct LogScale {
  void include(double figure) {
    least = std::min(least, figure);
    most = std::max(most, figure);
  }
  /// From 0 to 1, with a margin at each end.
  [[nodiscard]] double share_of(double figure) const {
    return most > least ? 0.04 + 0.92 * std::log(figure / least) / std::log(most / least) : 0.5;
  }

  double least = std::numeric_limits<double>::max();
  double most = 0;
};

/// Round figures on a scale, as many as can be read.
std::vector<double> ticks_of(const LogScale& scale) {
  std::vector<double> ticks;
  const std::vector<std::vector<double>> choices = {
      {1}, {1, 3}, {1, 2, 5}, {1, 1.5, 2, 3, 4, 5, 6, 8}};
  for (std::size_t choice = 0; choice < choices.size() && ticks.size() < 5; ++choice) {
    ticks.clear();
    for (int power = -6; power < 12; ++power) {
      for (const double factor : choices[choice]) {
        const double tick = factor * std::pow(10, power);
        if (scale.least <= tick && tick <= scale.most) ticks.push_back(tick);
      }
    }
  }
  if (ticks.size() < 2 && scale.most > 0) return {scale.least, scale.most};
  return ticks;
}

class LineChart {
 public:
  explicit LineChart(const TimingReport& report) : axis_(report.axes[0]) {
    for (const timing::Case& set : report.cases) {
      std::vector<timing::Label> others = set.labels;
      std::erase_if(others, [&](const timing::Label& label) { return label.field == axis_; });
      const std::string title = title_of(others);
      auto panel = std::ranges::find(panels_, title, &Panel::title);
      if (panel == panels_.end()) panel = panels_.insert(panel, {title, {}});
      panel->cases.push_back(&set);
      across_.include(value_of(set));
      for (const timing::Timing& one : set.timings) {
        std::string& legend = legends_.try_emplace(one.strategy, one.strategy).first->second;
        if (one.was_cut_off) legend = fmt::format("{} ({})", one.strategy, why_untimed(one));
        if (!one.was_cut_off) up_.include(one.jobs_per_second);
      }
    }
    // Some room for the intervals. One that is wider still is cut at the frame.
    up_.least /= 1.2;
    up_.most *= 1.2;
  }

  Chart draw() {
    const std::size_t columns = panels_.size() < 3 ? panels_.size() : 2 + panels_.size() % 2;
    for (std::size_t at = 0; at < panels_.size(); ++at) {
      const std::size_t row = at / columns;
      left_ = 90 + (kWidth + 100) * static_cast<double>(at % columns);
      top_ = kChartTop + 28 + (kHeight + 86) * static_cast<double>(row);
      chart_.width = std::max(chart_.width, left_ + kWidth + 24);
      chart_.height = top_ + kHeight + 52;
      add_frame(panels_[at]);
      std::size_t style = 0;
      for (const auto& [name, legend] : legends_) add_line(panels_[at], name, style++);
    }
    add_legend();
    return std::move(chart_);
  }

 private:
  static constexpr double kWidth = 340;
  static constexpr double kHeight = 300;

  struct Panel {
    std::string title;
    std::vector<const timing::Case*> cases;  ///< In the order of the axis.
  };

  [[nodiscard]] double value_of(const timing::Case& set) const {
    return std::stod(std::ranges::find(set.labels, axis_, &timing::Label::field)->text);
  }
  [[nodiscard]] double x_of(const timing::Case& set) const {
    return left_ + kWidth * across_.share_of(value_of(set));
  }
  [[nodiscard]] double y_of(double rate) const {
    return top_ + kHeight * (1 - std::clamp(up_.share_of(rate), 0.0, 1.0));
  }

  void add_frame(const Panel& panel) {
    chart_.add_text(left_ + kWidth / 2, top_ - 10, "middle", panel.title, true);
    for (const double tick : ticks_of(up_)) {
      chart_.svg.format(R"(<path d="M{} {:.1f}h{}" stroke="#e2e2e2"/>)", left_, y_of(tick), kWidth);
      chart_.add_text(left_ - 6, y_of(tick) + 4, "end", rounded(tick));
    }
    double free_from = 0;
    for (const timing::Case* set : panel.cases) {
      const std::string value = fmt::format("{}", value_of(*set));
      const double half = kChartLetterWidth * static_cast<double>(value.size() + 1) / 2;
      if (x_of(*set) - half < free_from) continue;
      chart_.add_text(x_of(*set), top_ + kHeight + 17, "middle", value);
      free_from = x_of(*set) + half;
    }
    chart_.add_text(left_ + kWidth / 2, top_ + kHeight + 36, "middle",
                    join(split(axis_, '_'), " ") + " (both axes are logarithmic)");
    chart_.svg.format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="none" stroke="#888"/>)",
                      left_, top_, kWidth, kHeight);
  }

  /// A point that was cut off leaves a gap.
  void add_line(const Panel& panel, const std::string& name, std::size_t style) {
    std::string line;
    std::string marks;
    char step = 'M';
    for (const timing::Case* set : panel.cases) {
      const auto one = std::ranges::find(set->timings, name, &timing::Timing::strategy);
      if (one == set->timings.end() || one->was_cut_off) {
        step = 'M';
        continue;
      }
      const double x = x_of(*set);
      const double y = y_of(one->jobs_per_second);
      line += fmt::format("{}{:.1f} {:.1f}", std::exchange(step, 'L'), x, y);
      marks += fmt::format("M{:.1f} {:.1f}h2v2h-2z", x - 1, y - 1);
      if (!one->interval) continue;
      marks += fmt::format("M{:.1f} {:.1f}h8m-4 0V{:.1f}m-4 0h8", x - 4, y_of(one->interval->low),
                           y_of(one->interval->high));
    }
    add_stroke(line, style);
    add_stroke(marks, style % kLineColours.size(), 1.2);
  }

  void add_stroke(std::string_view path, std::size_t style, double thickness = 2) {
    chart_.svg.format(
        "<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" "
        "stroke-dasharray=\"{}\"/>\n",
        path, kLineColours[style % kLineColours.size()], thickness,
        kLineDashes[style / kLineColours.size() % kLineDashes.size()]);
  }

  void add_legend() {
    const double left = chart_.width;
    double y = kChartTop + 38;
    std::size_t style = 0;
    for (const auto& [name, legend] : legends_) {
      add_stroke(fmt::format("M{} {}h26", left, y - 4), style++);
      chart_.add_text(left + 32, y, "start", legend);
      const auto letters = static_cast<double>(text::display_width(text::printable(legend)));
      chart_.width = std::max(chart_.width, left + 48 + kChartLetterWidth * letters);
      chart_.height = std::max(chart_.height, y += 20);
    }
  }

  std::string axis_;
  std::vector<Panel> panels_;
  /// Sorted by name, so that colours do not depend on who won.
  std::map<std::string, std::string> legends_;
  LogScale across_;
  LogScale up_;
  // Of the panel in hand.
  double left_ = 0;
  double top_ = 0;
  Chart chart_;
};

}  // namespace

Chart line_chart(const TimingReport& report) { return LineChart(report).draw(); }

}  // namespace puzzlemill::formats
