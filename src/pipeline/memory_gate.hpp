#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace puzzlemill::pipeline {

/// Bounds the large inputs that are worked on together, since each may need many times its size.
class MemoryGate {
 public:
  /// Waits until there is room, or nothing else is inside. Returns what to give to leave().
  [[nodiscard]] std::size_t enter(std::size_t bytes) {
    if (bytes < kSmall) return 0;
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return inside_ == 0 || inside_ + bytes <= kMostInside; });
    inside_ += bytes;
    return bytes;
  }

  void leave(std::size_t bytes) {
    if (bytes == 0) return;
    const std::scoped_lock lock(mutex_);
    inside_ -= bytes;
    has_room_.notify_one();
  }

 private:
  static constexpr std::size_t kSmall = std::size_t{1} << 20;
  static constexpr std::size_t kMostInside = std::size_t{64} << 20;

  std::mutex mutex_;
  std::condition_variable has_room_;
  std::size_t inside_ = 0;
};

}  // namespace puzzlemill::pipeline
