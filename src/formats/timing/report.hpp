#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "timing/timing.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::formats {

/// The processor's name, or "unknown CPU".
std::string cpu_name();

/// All that a comparison found.
struct TimingReport {
  // A row for each timing, for programs.
  [[nodiscard]] std::string ndjson() const;
  [[nodiscard]] std::string csv() const;
  // A table for each case, for people.
  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string markdown() const;
  /// Lines if there are axes, and otherwise bars.
  [[nodiscard]] std::string svg() const;

  /// One sentence on what was timed, and where.
  [[nodiscard]] std::string conditions() const;

  std::vector<timing::Case> cases;
  std::vector<std::string> axes = {};  ///< The labels that a sweep varies.
  bool is_of_processes = false;
  bool has_baseline = false;
  std::string cpu = cpu_name();
  std::string simd = std::string(wordsearch::simd_target());
};

/// Such as "size 8, word count 20". It is empty if there are no labels.
std::string title_of(const std::vector<timing::Label>& labels);

inline std::string_view why_untimed(const timing::Timing& one) {
  return one.has_failed ? "failed" : "cut off";
}

/// With three digits that count, and commas between thousands.
std::string rounded(double figure);

}  // namespace puzzlemill::formats
