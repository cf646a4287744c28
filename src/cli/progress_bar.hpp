#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include "engine/target.hpp"

namespace puzzlemill::cli {

/// Shows progress on standard error: redrawn in place on a terminal, and otherwise a line a second.
class ProgressBar {
 public:
  enum class Mode : std::uint8_t { kNever, kAfterASecond, kAlways };

  ProgressBar(const engine::Progress& gauge, Mode mode) : progress_(gauge), mode_(mode) {}

  void tick();
  /// Erases the bar, or if it was asked for, leaves its last state.
  void finish(bool is_complete);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string text(double share_done) const;
  void draw(double share_done);

  const engine::Progress& progress_;
  Mode mode_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_at_ = start_;
  bool is_drawn_ = false;
  // The first reading. A resumed run does not start from nothing.
  Clock::time_point first_at_;
  double first_share_ = 0;
};

}  // namespace puzzlemill::cli
