#pragma once

#include <array>
#include <csignal>
#include <functional>
#include <thread>

namespace puzzlemill::cli {

/// A thread that ticks a few times a second and takes SIGINT and SIGTERM, so that a stop never
/// waits for a long job or an idle input. Only one may exist at a time.
class Watcher {
 public:
  /// After `on_signal`, the process ends as the signal would have ended it.
  Watcher(std::function<void()> on_tick, std::function<void()> on_signal);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

 private:
  static constexpr std::array<int, 3> kSignals = {SIGINT, SIGTERM, SIGHUP};

  void watch() const;

  std::function<void()> on_tick_;
  std::function<void()> on_signal_;
  std::array<int, 2> pipe_{};
  std::array<struct sigaction, kSignals.size()> earlier_{};
  sigset_t earlier_mask_{};
  std::thread thread_;
};

}  // namespace puzzlemill::cli
