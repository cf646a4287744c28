#pragma once

#include <cstdint>

#include "cli/command.hpp"

namespace puzzlemill::cli {

/// -n, --seed and --start.
Options series_options();

/// Some numbered items of a seed.
struct Series {
  explicit Series(const Arguments& arguments);

  /// Says which seed was drawn, if the user gave none.
  void announce() const;

  std::uint64_t count;
  std::uint64_t start;
  bool is_seeded;
  std::uint64_t seed;
};

}  // namespace puzzlemill::cli
