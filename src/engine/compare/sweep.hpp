#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "timing/timing.hpp"

namespace puzzlemill::engine {

/// Square grids of random letters, with words that are read off them.
struct SweepPoint {
  /// NDJSON. Baselines rely on these being the same in every release.
  [[nodiscard]] std::string jobs() const;
  [[nodiscard]] std::vector<timing::Label> labels() const;

  std::uint64_t size = 15;
  std::uint64_t word_count = 20;  ///< With 0 the jobs have no list, and are for a dictionary.
  std::uint64_t length = 6;
  std::uint64_t alphabet = 26;
};

struct Sweep {
  std::vector<SweepPoint> points;
  /// The fields of those that have several values, or of the first.
  std::vector<std::string> axes;
};

/// From what follows each --sweep, such as "size=8,16,32". It throws a UsageError.
Sweep read_sweep(std::span<const std::string> typed, bool has_dictionary);

}  // namespace puzzlemill::engine
