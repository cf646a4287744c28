#pragma once

#include "cli/command.hpp"
#include "cli/output.hpp"

namespace puzzlemill::cli {

/// -n, --seed and --start.
Options series_options();

/// The series that those ask for.
struct Series : engine::Series {
  explicit Series(const Arguments& arguments);
  Series(const engine::Series& read, const Arguments& arguments)
      : engine::Series(read), is_seeded(arguments.has("--seed")) {}

  /// Says which seed was drawn, if the user gave none.
  void announce() const;
  /// How to write the rest of it after a stop.
  [[nodiscard]] Advice advice() const;

  bool is_seeded;
};

}  // namespace puzzlemill::cli
