#pragma once

#include <vector>

#include "engine/input.hpp"
#include "engine/settings.hpp"
#include "formats/timing_report.hpp"
#include "jobs/tally.hpp"
#include "timing/comparison.hpp"

namespace puzzlemill::engine {

using formats::TimingReport;
using timing::compare_strategies;
using timing::Comparison;
using timing::named_strategies;
using timing::NamedStrategy;
using timing::Seconds;
using timing::Timing;

/// The word searches of an input that reach a strategy.
struct PuzzleSet {
  std::vector<timing::StoredPuzzle> puzzles;
  jobs::Tally tally;  ///< Of all jobs read, also those that were left out.
  bool is_whole = true;
};

/// Reads and encodes jobs until the input ends or the puzzles fill about 256 MB. They use the
/// settings' own dictionary.
PuzzleSet collect_puzzles(const Input& input, const Settings& settings);

}  // namespace puzzlemill::engine
