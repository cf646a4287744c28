#pragma once

#include <atomic>

namespace puzzlemill {

/// Lets another thread end this one's long preparations, which have no result to return early with.
class Interruption {
 public:
  /// For as long as this lives, check() on this thread throws once the flag is set.
  explicit Interruption(const std::atomic<bool>& flag) { watched = &flag; }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { watched = nullptr; }

  struct Thrown {};

  static void check() {
    if (watched != nullptr && watched->load(std::memory_order_relaxed)) [[unlikely]]
      throw Thrown();
  }

 private:
  static inline thread_local const std::atomic<bool>* watched = nullptr;
};

}  // namespace puzzlemill
