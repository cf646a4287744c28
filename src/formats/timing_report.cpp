#include "formats/timing_report.hpp"

#include <algorithm>
#include <fstream>

#include "formats/json/write.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

using Row = std::vector<std::string>;

/// The first column is set to the left, and numbers to the right.
std::string aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].size());
  }
  std::string lines;
  for (const Row& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string gap(widths[at] - row[at].size(), ' ');
      lines += at == 0 ? row[at] + gap : "  " + gap + row[at];
    }
    lines += '\n';
  }
  return lines;
}

std::string rate_of(const timing::Timing& one) {
  if (one.was_cut_off) return "cut off";
  return fmt::format("{:.{}f}", one.jobs_per_second, one.jobs_per_second < 100 ? 2 : 0);
}

}  // namespace

std::string cpu_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) {
      return std::string(text::trim(text::printable(line.substr(line.find(':') + 1))));
    }
  }
  return "unknown CPU";
}

std::string TimingReport::table() const {
  const auto each = [&](timing::Seconds pass) {
    return fmt::format("{:.2f}", pass.count() * 1e6 / static_cast<double>(jobs));
  };
  std::vector<Row> rows = {{"strategy", "jobs/s", "median us", "spread", "prepare us", "search us",
                            "vs best", "matches"}};
  for (const timing::Timing& one : timings) {
    if (one.was_cut_off) {
      rows.push_back({one.strategy, rate_of(one)});
      continue;
    }
    rows.push_back({one.strategy, rate_of(one), each(one.median),
                    fmt::format("{:.0f}%", 100 * one.spread), each(one.preparation),
                    each(one.search), fmt::format("{:.2f}x", one.ratio_to_best),
                    std::to_string(one.matches)});
  }
  return fmt::format(
      "{} on one thread of {} with {}. Times are microseconds a job,\nwithout parsing or "
      "writing.\n\n{}",
      counted(jobs, "job"), cpu, simd, aligned(rows));
}

std::string TimingReport::ndjson() const {
  Buffer out;
  for (const timing::Timing& one : timings) {
    const auto measured = [&](std::string_view name, double value, int places) {
      out.print(",\"", name,
                "\":", one.was_cut_off ? "null" : fmt::format("{:.{}f}", value, places));
    };
    out.append(R"({"strategy":)");
    json::append_string(one.strategy, out);
    out.print(R"(,"jobs":)", jobs, R"(,"cut_off":)", one.was_cut_off ? "true" : "false",
              R"(,"matches":)", one.was_cut_off ? "null" : std::to_string(one.matches),
              R"(,"repeats":)", one.repeats);
    measured("jobs_per_second", one.jobs_per_second, 3);
    measured("median_seconds", one.median.count(), 9);
    measured("spread", one.spread, 3);
    measured("prepare_seconds", one.preparation.count(), 9);
    measured("search_seconds", one.search.count(), 9);
    measured("ratio_to_best", one.ratio_to_best, 3);
    json::append_field("cpu", cpu, out);
    json::append_field("simd", simd, out);
    out.append("}\n");
  }
  return std::string(out.view());
}

std::string TimingReport::svg() const {
  constexpr std::size_t kTop = 56;
  constexpr std::size_t kPitch = 28;
  constexpr int kLeft = 130;
  constexpr double kLongestBar = 420;
  Buffer svg;
  svg.format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{}" )"
             R"(font-family="sans-serif" font-size="14">)"
             R"(<rect width="100%" height="100%" fill="#fff"/>)"
             R"(<text x="12" y="24" font-weight="bold">Jobs a second, by strategy</text>)"
             R"(<text x="12" y="42" font-size="12" fill="#555">{}, one thread, {}, {}</text>)"
             "\n",
             kTop + kPitch * timings.size() + 12, counted(jobs, "job"), text::markup_safe(cpu),
             simd);
  std::size_t top = kTop;
  for (const timing::Timing& one : timings) {
    const double bar = one.was_cut_off ? 0 : kLongestBar / one.ratio_to_best;
    svg.format(R"(<text text-anchor="end" x="{}" y="{}">{}</text>)", kLeft - 8, top + 15,
               text::markup_safe(one.strategy));
    svg.format(R"(<rect fill="#3b7dd8" height="20" x="{}" y="{}" width="{:.1f}"/>)", kLeft, top,
               bar);
    svg.format("<text x=\"{:.1f}\" y=\"{}\">{}</text>\n", kLeft + bar + 6, top + 15, rate_of(one));
    top += kPitch;
  }
  svg.append("</svg>\n");
  return std::string(svg.view());
}

}  // namespace puzzlemill::formats
