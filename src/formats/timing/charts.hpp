#pragma once

#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "formats/timing/report.hpp"

namespace puzzlemill::formats {

/// The body of a chart, which starts below kChartTop.
struct Chart {
  /// `anchor` is "start", "middle" or "end". The text may be any bytes.
  void add_text(double x, double y, std::string_view anchor, std::string_view text,
                bool is_bold = false);

  Buffer svg;
  double width = 0;
  double height = 0;
};

inline constexpr double kChartTop = 60;
/// Enough for most letters of the chart's font.
inline constexpr double kChartLetterWidth = 7.5;

/// A bar for each timing, case by case.
Chart bar_chart(const TimingReport& report);

/// A line for each strategy along the first axis, in a panel for each value of the second.
Chart line_chart(const TimingReport& report);

}  // namespace puzzlemill::formats
