#pragma once

#include <cstdint>

#include "cli/command.hpp"
#include "cli/output.hpp"

namespace puzzlemill::cli {

/// -n, --seed and --start.
Options series_options();

/// Some numbered items of a seed.
struct Series {
  explicit Series(const Arguments& arguments);

  /// Says which seed was drawn, if the user gave none.
  void announce() const;
  /// How to write the rest of it after a stop.
  [[nodiscard]] Advice advice() const;

  std::uint64_t count;
  std::uint64_t start;
  bool is_seeded;
  std::uint64_t seed;
};

}  // namespace puzzlemill::cli
