#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "engine/input.hpp"
#include "engine/settings.hpp"
#include "jobs/tally.hpp"
#include "timing/stored_puzzle.hpp"
#include "timing/timing.hpp"

namespace puzzlemill::engine {

/// Each takes some seconds to time, so more are surely a mistake.
inline constexpr std::size_t kMostCases = 200;

/// Word searches that are timed together, in one of two forms.
struct PuzzleSet {
  [[nodiscard]] std::size_t size() const { return puzzles.size() + job_ends.size(); }
  /// The text of the jobs from `first` up to `end`.
  [[nodiscard]] std::string_view job_lines(std::size_t first, std::size_t end) const {
    const auto start_of = [&](std::size_t job) { return job == 0 ? 0 : job_ends[job - 1]; };
    return jobs.view().substr(start_of(first), start_of(end) - start_of(first));
  }

  std::vector<timing::Label> labels;
  std::uint64_t cells = 0;

  std::vector<timing::StoredPuzzle> puzzles;  ///< For strategies.

  // For programs: NDJSON, with the flags applied and nothing asked for but the matches.
  Buffer jobs;
  std::vector<std::size_t> job_ends;
  std::vector<std::uint64_t> lines;  ///< Where each was in its input.
  std::uint64_t matches = 0;
};

/// The word searches of an input that reach a strategy.
struct Collection {
  std::vector<PuzzleSet> sets;  ///< None is empty.
  jobs::Tally tally;            ///< Of all jobs read, also those that were left out.
  std::size_t size = 0;
  bool is_whole = true;
};

struct CollectOptions {
  std::string group_field;  ///< If there is one, each of its values has a set.
  bool is_for_programs = false;
};

/// Reads jobs until the input ends or they fill about 256 MB. They use the settings' dictionary.
Collection collect_puzzles(const Input& input, const Settings& settings,
                           const CollectOptions& options = {});

}  // namespace puzzlemill::engine
