#include "base/strings.hpp"
#include "base/version.hpp"
#include "formats/json/write.hpp"
#include "formats/timing/report.hpp"

namespace puzzlemill::formats {
namespace {

using RowField = timing::Label;

RowField string_field(std::string name, std::string_view text) {
  Buffer json;
  json::append_string(text, json);
  return {std::move(name), std::string(json.view()), std::string(text)};
}

template <class Value>
RowField plain_field(std::string name, const std::optional<Value>& value) {
  const std::string text = value ? fmt::format("{}", *value) : "";
  return {std::move(name), value ? text : "null", text};
}

std::vector<RowField> fields_of(const TimingReport& report, const timing::Case& set,
                                const timing::Timing& one) {
  std::vector fields = {string_field("strategy", one.strategy)};
  fields.insert(fields.end(), set.labels.begin(), set.labels.end());
  const auto given = [&](const char* name, auto value) {
    fields.push_back(plain_field(name, std::optional(value)));
  };
  const auto measured = [&](const char* name, auto value) {
    fields.push_back(plain_field(name, one.was_cut_off ? std::nullopt : std::optional(value)));
  };
  const auto figure = [&](const char* name, std::optional<double> value, int places) {
    value && !one.was_cut_off ? given(name, fmt::format("{:.{}f}", *value, places))
                              : fields.push_back({name, "null", ""});
  };
  const auto pass = [](double seconds) { return fmt::format("{:.9f}", seconds); };
  const std::optional<double> none;
  given("jobs", set.jobs);
  given("cut_off", one.was_cut_off);
  measured("matches", one.matches);
  given("repeats", one.samples.size());
  figure("jobs_per_second", one.jobs_per_second, 3);
  figure("low", one.interval ? one.interval->low : none, 3);
  figure("high", one.interval ? one.interval->high : none, 3);
  figure("median_seconds", one.median, 9);
  figure("spread", one.spread, 3);
  figure("prepare_seconds", one.preparation, 9);
  figure("search_seconds", one.preparation ? one.median - *one.preparation : none, 9);
  figure("setup_seconds", one.setup, 9);
  measured("peak_bytes", one.peak_bytes);
  figure("ratio_to_best", one.ratio_to_best, 3);
  fields.push_back(plain_field("tied_with_best", one.is_tied_with_best));
  if (report.has_baseline) figure("ratio_to_baseline", one.ratio_to_baseline, 3);
  fields.push_back(
      {"samples", '[' + join(one.samples, ",", pass) + ']', join(one.samples, " ", pass)});
  given("cells", set.cells);
  given("failed", one.has_failed);
  given("whole_process", report.is_of_processes);
  fields.push_back(string_field("cpu", report.cpu));
  fields.push_back(string_field("simd", report.simd));
  fields.push_back(string_field("version", release_number()));
  return fields;
}

std::string csv_cell(const RowField& field) {
  std::string cell = field.text;
  // A spreadsheet would take such a text for a formula.
  if (field.json.starts_with('"') && cell.find_first_of("=+-@'\t\r") == 0) cell.insert(0, "'");
  if (cell.find_first_of(",;\"\t\r\n") == kNowhere) return cell;
  return '"' + join(split(cell, '"'), "\"\"") + '"';
}

}  // namespace

std::string TimingReport::ndjson() const {
  const auto member = [](const RowField& one) {
    return fmt::format("\"{}\":{}", one.field, one.json);
  };
  std::string lines;
  for (const timing::Case& set : cases) {
    for (const timing::Timing& one : set.timings)
      lines += '{' + join(fields_of(*this, set, one), ",", member) + "}\n";
  }
  return lines;
}

std::string TimingReport::csv() const {
  std::string lines;
  for (const timing::Case& set : cases) {
    for (const timing::Timing& one : set.timings) {
      const std::vector<RowField> fields = fields_of(*this, set, one);
      if (lines.empty())
        lines = join(fields, ",", [](const RowField& field) { return field.field; }) + '\n';
      lines += join(fields, ",", csv_cell) + '\n';
    }
  }
  return lines;
}

}  // namespace puzzlemill::formats
