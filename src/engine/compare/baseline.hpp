#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/input.hpp"
#include "formats/timing/report.hpp"

namespace puzzlemill::engine {

/// The rows of an earlier comparison, in NDJSON or CSV.
class Baseline {
 public:
  struct Row {
    [[nodiscard]] std::string text(const std::string& field) const;

    std::uint64_t line = 0;
    std::map<std::string, std::string> fields;  ///< Without those that are null.
    bool may_have_decimal_commas = false;
  };

  /// It throws an io::Error for a file that has no such rows.
  Baseline(const std::string& path, const Notify& notify);

  /// Throws an io::Error unless the rows can stand beside those of a run that is about to start.
  void check_fits(const formats::TimingReport& report, const std::vector<std::string>& names,
                  const Notify& notify) const;

  /// Gives the timings their ratios, and tells of each that is surely slower. Returns if any is.
  bool judge(timing::Case& set, timing::Seconds time_limit, const Notify& notify) const;

 private:
  [[nodiscard]] const Row* row_for(const timing::Case& set, const std::string& name) const;
  [[nodiscard]] std::optional<double> number_in(const Row& row, const std::string& field) const;
  void check_same(const Row& row, const std::string& field, std::uint64_t now) const;
  void check_same_jobs(const Row& row, const timing::Case& set) const;

  std::string name_;
  std::vector<Row> rows_;
};

}  // namespace puzzlemill::engine
