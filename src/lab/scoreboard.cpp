#include "lab/scoreboard.hpp"

#include <algorithm>
#include <fstream>

#include "json/write.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::lab {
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

std::string rate_of(const Standing& standing) {
  if (standing.was_cut_off) return "cut off";
  return decimal(standing.jobs_per_second, standing.jobs_per_second < 100 ? 2 : 0);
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

std::string Scoreboard::table() const {
  const auto each = [&](Seconds pass) {
    return decimal(pass.count() * 1e6 / static_cast<double>(jobs), 2);
  };
  std::vector<Row> rows = {{"strategy", "jobs/s", "median us", "spread", "prepare us", "search us",
                            "vs best", "matches"}};
  for (const Standing& one : standings) {
    if (one.was_cut_off) {
      rows.push_back({one.strategy, rate_of(one)});
      continue;
    }
    rows.push_back({one.strategy, rate_of(one), each(one.median),
                    decimal(100 * one.spread, 0) + '%', each(one.preparation), each(one.search),
                    decimal(one.ratio_to_best, 2) + 'x', std::to_string(one.matches)});
  }
  return concat(counted(jobs, "job"), " on one thread of ", cpu, " with ", simd,
                ". Times are microseconds a job,\nwithout parsing or writing.\n\n", aligned(rows));
}

std::string Scoreboard::ndjson() const {
  Buffer out;
  for (const Standing& one : standings) {
    const auto measured = [&](std::string_view name, double value, int places) {
      out.print(",\"", name, "\":", one.was_cut_off ? "null" : decimal(value, places));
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

std::string Scoreboard::svg() const {
  constexpr std::size_t kTop = 56;
  constexpr std::size_t kPitch = 28;
  constexpr double kLeft = 130;
  constexpr double kLongestBar = 420;
  const std::size_t height = kTop + kPitch * standings.size() + 12;
  std::string svg = concat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height=")", height,
      R"(" font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="#fff"/>)",
      R"(<text x="12" y="24" font-weight="bold">Jobs a second, by strategy</text>)",
      R"(<text x="12" y="42" font-size="12" fill="#555">)", counted(jobs, "job"), ", one thread, ",
      text::markup_safe(cpu), ", ", simd, "</text>\n");
  std::size_t top = kTop;
  for (const Standing& one : standings) {
    const double bar = one.was_cut_off ? 0 : kLongestBar / one.ratio_to_best;
    svg += concat(
        R"(<text text-anchor="end" x=")", decimal(kLeft - 8, 0), R"(" y=")", top + 15, R"(">)",
        text::markup_safe(one.strategy), R"(</text><rect fill="#3b7dd8" height="20" x=")",
        decimal(kLeft, 0), R"(" y=")", top, R"(" width=")", decimal(bar, 1), R"("/><text x=")",
        decimal(kLeft + bar + 6, 1), R"(" y=")", top + 15, R"(">)", rate_of(one), "</text>\n");
    top += kPitch;
  }
  return svg + "</svg>\n";
}

}  // namespace puzzlemill::lab
