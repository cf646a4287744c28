#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/compare/baseline.hpp"
#include "engine/compare/programs.hpp"
#include "engine/compare/puzzle_sets.hpp"
#include "engine/compare/sweep.hpp"
#include "formats/timing/report.hpp"
#include "text/arguments.hpp"
#include "timing/comparison.hpp"

namespace puzzlemill::engine {

using formats::TimingReport;
using timing::compare_strategies;
using timing::named_strategies;
using timing::NamedStrategy;
using timing::Seconds;
using timing::Timing;

/// All that `compare` does, in three steps: reading the flags, reading the jobs, and timing.
class CompareRun {
 public:
  /// A bad flag throws a UsageError.
  CompareRun(const text::Arguments& arguments, Notify notify);

  /// Unless there is a sweep, this must come next. It returns what became of the jobs.
  const jobs::Tally& read(const Input& input);

  [[nodiscard]] bool is_empty() const { return collection_.sets.empty(); }

  /// `on_case` hears of each case before it is timed. There is no report if strategies disagree.
  std::optional<TimingReport> time(const Notify& on_case);

  /// Whether a program failed, or a strategy is surely slower than in the baseline.
  [[nodiscard]] bool has_found_fault() const;

 private:
  bool time_case(const PuzzleSet& set, timing::Case& timed);

  Notify notify_;
  std::vector<StrategyKind> kinds_;
  std::vector<std::string> names_;  ///< Of all contenders.
  std::optional<Programs> programs_;
  timing::Rounds rounds_;
  Sweep sweep_;
  CollectOptions options_;
  std::optional<Baseline> baseline_;
  Settings settings_;
  Collection collection_;
  bool is_slower_than_baseline_ = false;
};

}  // namespace puzzlemill::engine
