#include "engine/compare/baseline.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/json/job_splitter.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/write_fields.hpp"
#include "importers/lines/records.hpp"
#include "io/error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

/// Two runs differ by more than the passes of one, so their intervals must be this far apart.
constexpr double kBaselineMargin = 1.1;

std::vector<Baseline::Row> json_rows(std::string text, const std::string& file) {
  std::vector<Baseline::Row> rows;
  json::JobSplitter splitter(io::open_bytes(std::move(text)));
  json::Parser parser;
  for (json::Batch batch; splitter.next(batch, 1);) {
    const json::Record& record = batch.records[0];
    json::Value object;
    if (record.flaw != json::Flaw::kNone || parser.parse(batch.text_of(record), object) ||
        !object.is_object())
      throw io::Error(file, fmt::format("line {} is not a JSON object", record.line));
    Baseline::Row& row = rows.emplace_back(Baseline::Row{record.line, {}});
    object.for_each_member([&](const json::Member& member) {
      if (!member.value.is_null())
        row.fields[std::string(member.name)] = json::text_of(member.value);
    });
  }
  return rows;
}

/// A header is a record that names a strategy, whatever parts its fields. A file that several runs
/// have added to has several.
std::vector<Baseline::Row> csv_rows(std::string_view text) {
  std::vector<Baseline::Row> rows;
  std::vector<std::string> names;
  char separator = ',';
  const auto take_as_header = [&](std::string_view record) {
    for (const char candidate : {',', ';', '\t'}) {
      auto header = importers::fields_of(ascii_lower_case(record), candidate);
      if (std::ranges::count(header, "strategy") == 0 ||
          std::ranges::count(header, "jobs_per_second") == 0)
        continue;
      names = std::move(header);
      separator = candidate;
      return true;
    }
    return false;
  };
  for (std::size_t next_line = 1; !text.empty();) {
    const std::size_t line = next_line;
    const std::string_view record = importers::take_record(text, next_line);
    if (importers::bare_line(record).empty() || take_as_header(record) || names.empty()) continue;
    Baseline::Row& row = rows.emplace_back(Baseline::Row{line, {}, separator != ','});
    const std::vector<std::string> cells = importers::fields_of(record, separator);
    for (std::size_t at = 0; at < std::min(names.size(), cells.size()); ++at)
      row.fields[names[at]] = cells[at].substr(cells[at].starts_with('\'') ? 1 : 0);
  }
  return rows;
}

bool is_true(const Baseline::Row& row, const std::string& field) {
  return ascii_lower_case(row.text(field)) == "true";
}

}  // namespace

std::string Baseline::Row::text(const std::string& field) const {
  const auto found = fields.find(field);
  return found == fields.end() ? "" : found->second;
}

Baseline::Baseline(const std::string& path, const Notify& notify) : name_(io::input_name(path)) {
  std::string text = read_text(path, notify);
  const bool is_json = text.find_first_of("{[") == text.find_first_not_of(" \t\r\n");
  rows_ = is_json ? json_rows(std::move(text), name_) : csv_rows(text);
  constexpr std::string_view kAdvice = "a baseline is what compare writes as NDJSON or CSV";
  if (rows_.empty()) throw io::Error(name_, fmt::format("it has no rows; {}", kAdvice));
  for (const Row& row : rows_) {
    const bool has_speed = number_in(row, "jobs_per_second") > 0 || is_true(row, "cut_off");
    if (row.text("strategy").empty() || !has_speed) {
      throw io::Error(name_, fmt::format("line {} has no `{}`; {}", row.line,
                                         has_speed ? "strategy" : "jobs_per_second", kAdvice));
    }
    for (const char* field :
         {"low", "spread", "jobs", "cells", "matches", "repeats", "setup_seconds"})
      std::ignore = number_in(row, field);
  }
}

std::optional<double> Baseline::number_in(const Row& row, const std::string& field) const {
  std::string digits = row.text(field);
  if (digits.empty()) return std::nullopt;
  if (row.may_have_decimal_commas) std::ranges::replace(digits, ',', '.');
  double number = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, number).ptr == end && std::isfinite(number) &&
      number >= 0)
    return number;
  throw io::Error(name_, fmt::format("line {}: `{}` must be a number from 0, not {}", row.line,
                                     field, text::quoted(row.text(field))));
}

const Baseline::Row* Baseline::row_for(const timing::Case& set, const std::string& name) const {
  const auto is_same_case = [&](const Row& row) {
    return std::ranges::all_of(
        std::array{"group", "size", "word_count", "length", "alphabet"}, [&](const char* field) {
          const auto label = std::ranges::find(set.labels, field, &timing::Label::field);
          return text::trim(row.text(field)) ==
                 (label == set.labels.end() ? "" : text::trim(label->text));
        });
  };
  // In a file that each run adds to, the last is the latest.
  const auto row = std::find_if(rows_.rbegin(), rows_.rend(), [&](const Row& one) {
    return one.text("strategy") == name && is_same_case(one);
  });
  return row == rows_.rend() ? nullptr : &*row;
}

void Baseline::check_same(const Row& row, const std::string& field, std::uint64_t now) const {
  if (number_in(row, field).value_or(now) == static_cast<double>(now)) return;
  throw io::Error(
      name_, fmt::format("line {} is about other jobs: its `{}` is {}, but now it is {}", row.line,
                         field, row.text(field), now));
}

void Baseline::check_same_jobs(const Row& row, const timing::Case& set) const {
  check_same(row, "jobs", set.jobs);
  check_same(row, "cells", set.cells);
}

void Baseline::check_fits(const formats::TimingReport& report,
                          const std::vector<std::string>& names, const Notify& notify) const {
  const Row* any = nullptr;
  std::vector<std::string> absent;
  for (const timing::Case& set : report.cases) {
    const std::string title = formats::title_of(set.labels);
    for (const std::string& name : names) {
      const Row* row = row_for(set, name);
      if (row == nullptr) {
        absent.push_back(title.empty() ? name : fmt::format("{} at {}", name, title));
        continue;
      }
      any = row;
      if (set.jobs > 0) check_same_jobs(*row, set);
      if (is_true(*row, "whole_process") == report.is_of_processes) continue;
      throw io::Error(name_, fmt::format("line {} is from a run {} --program, which times {}",
                                         row->line, report.is_of_processes ? "without" : "with",
                                         report.is_of_processes ? "only the search" : "processes"));
    }
  }
  const std::vector<std::string_view> views(absent.begin(), absent.end());
  if (any == nullptr) throw io::Error(name_, "it has no row for " + text::quoted_few(views));
  if (!absent.empty()) notify("the baseline has no row for " + text::quoted_few(views));
  if (number_in(*any, "repeats") == 1)
    notify("the baseline has only one sample, so nothing can be surely slower");
  if (!any->text("cpu").empty() && any->text("cpu") != report.cpu)
    notify("the baseline was timed on another CPU, " + text::quoted(any->text("cpu")));
}

bool Baseline::judge(timing::Case& set, timing::Seconds time_limit, const Notify& notify) const {
  bool is_any_slower = false;
  for (timing::Timing& now : set.timings) {
    const Row* row = row_for(set, now.strategy);
    const double before = row == nullptr ? 0 : number_in(*row, "jobs_per_second").value_or(0);
    if (before == 0 || now.has_failed) continue;
    check_same_jobs(*row, set);
    // Rows of release 1.0 have no interval, but no pass of theirs was slower than this.
    const double low =
        number_in(*row, "low").value_or(before / (1 + number_in(*row, "spread").value_or(0)));
    std::string how;
    if (now.was_cut_off) {
      const double took =
          static_cast<double>(set.jobs) / low + number_in(*row, "setup_seconds").value_or(0);
      if (2 * took < time_limit.count()) how = "it was cut off";
    } else {
      check_same(*row, "matches", now.matches);
      now.ratio_to_baseline = before / now.jobs_per_second;
      if (now.interval && kBaselineMargin * now.interval->high < low)
        how = fmt::format("it takes {}x the time", formats::rounded(*now.ratio_to_baseline));
    }
    if (how.empty() || number_in(*row, "repeats") == 1) continue;
    is_any_slower = true;
    notify(fmt::format("{} is surely slower than in the baseline: {}",
                       text::printable(now.strategy), how));
  }
  return is_any_slower;
}

}  // namespace puzzlemill::engine
