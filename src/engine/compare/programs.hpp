#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/compare/result_checker.hpp"
#include "io/launcher.hpp"
#include "timing/rounds.hpp"

namespace puzzlemill::engine {

struct Program {
  std::string name;
  io::Launcher::Command command;
  bool is_ours = false;
};

/// Checks and times solvers as whole processes. Make it early, as a Launcher asks.
class Programs {
 public:
  explicit Programs(std::vector<Program> programs);

  /// One that fails is told of at once, and is not run again.
  std::vector<timing::Timing> compare(const PuzzleSet& set, const Settings& settings,
                                      const timing::Rounds& rounds, const Notify& notify);

  [[nodiscard]] bool has_any_failed() const;

 private:
  std::vector<Program> programs_;
  std::vector<bool> has_failed_;
  io::Launcher launcher_;
};

}  // namespace puzzlemill::engine
