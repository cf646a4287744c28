#include <algorithm>

#include "base/strings.hpp"
#include "formats/timing/report.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

using Cells = std::vector<std::string>;

std::string rank_of(const timing::Case& set, const timing::Timing& one) {
  if (&one == set.timings.data()) return "best";
  return fmt::format("{}{}x", one.is_tied() ? "tie, " : "", rounded(one.ratio_to_best));
}

/// The header comes first.
std::vector<Cells> cells_of(const TimingReport& report, const timing::Case& set) {
  std::vector<Cells> rows = {{"strategy", "jobs/s", "95% interval", "vs best", "µs a job"}};
  if (!report.is_of_processes) rows[0].emplace_back("prepare µs");
  rows[0].insert(rows[0].end(), {"setup ms", "peak MB"});
  if (report.has_baseline) rows[0].emplace_back("vs baseline");
  const auto for_a_job = [&](double pass) { return pass * 1e6 / static_cast<double>(set.jobs); };
  for (const timing::Timing& one : set.timings) {
    Cells row = {text::printable(one.strategy), std::string(why_untimed(one))};
    if (!one.was_cut_off) {
      row = {row[0], rounded(one.jobs_per_second),
             one.interval ? rounded(one.interval->low) + " to " + rounded(one.interval->high) : "",
             rank_of(set, one), rounded(for_a_job(one.median))};
      if (one.preparation) row.push_back(fmt::format("{:.2f}", for_a_job(*one.preparation)));
      row.push_back(fmt::format("{:.2f}", one.setup * 1e3));
      row.push_back(fmt::format("{:.2f}", static_cast<double>(one.peak_bytes) / 1e6));
      if (one.ratio_to_baseline) row.push_back(rounded(*one.ratio_to_baseline) + 'x');
    }
    row.resize(rows[0].size());
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string caption_of(const timing::Case& set) {
  const std::string title = title_of(set.labels);
  std::string caption = (title.empty() ? "" : title + ": ") + counted(set.jobs, "job");
  if (set.timings.empty() || set.timings[0].was_cut_off) return caption;
  const std::uint64_t matches = set.timings[0].matches;
  return fmt::format("{} with {} {}", caption, matches, matches == 1 ? "match" : "matches");
}

/// The first column is set to the left, and numbers to the right.
void pad(std::vector<Cells>& rows) {
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    std::size_t width = 0;
    for (const Cells& row : rows) width = std::max(width, text::display_width(row[column]));
    for (Cells& row : rows) {
      std::string& cell = row[column];
      cell.insert(column == 0 ? cell.size() : 0, width - text::display_width(cell), ' ');
    }
  }
}

std::string markdown_safe(std::string_view text) {
  constexpr std::string_view kMarks = R"(\`*_[]<>|&~$@)";
  std::string safe;
  for (const char byte : text) safe.append(kMarks.find(byte) == kNowhere ? "" : "\\") += byte;
  return safe;
}

}  // namespace

std::string TimingReport::table() const {
  std::string lines = conditions() + '\n';
  for (const timing::Case& set : cases) {
    std::vector<Cells> rows = cells_of(*this, set);
    pad(rows);
    lines += '\n' + caption_of(set) + '\n';
    for (const Cells& row : rows) {
      const std::string line = join(row, "  ");
      lines += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
  }
  return lines;
}

std::string TimingReport::markdown() const {
  std::string lines = markdown_safe(conditions()) + '\n';
  for (const timing::Case& set : cases) {
    std::vector<Cells> rows = cells_of(*this, set);
    for (Cells& row : rows) row[0] = markdown_safe(row[0]);
    rows.insert(rows.begin() + 1, Cells(rows[0].size(), "---:"))->front() = "---";
    pad(rows);
    lines += '\n' + markdown_safe(caption_of(set)) + "\n\n";
    for (const Cells& row : rows) lines += "| " + join(row, " | ") + " |\n";
  }
  return lines;
}

}  // namespace puzzlemill::formats
