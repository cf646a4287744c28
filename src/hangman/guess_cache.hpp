#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>
#include "hangman/view.hpp"

namespace puzzlemill::hangman {

/// The guesses that players chose in recent positions, for all threads. A new position takes the
/// slot of an old one, so the size is fixed. Keys are compared whole, so forgetting costs only
/// time.
class GuessCache {
 public:
  using Key = std::array<LetterId, 23>;

  /// None for a view that is too long, which has few candidates anyway.
  static std::optional<Key> key_of(const View& view, unsigned player);

  std::optional<LetterId> recall(const Key& key);
  void remember(const Key& key, LetterId guess);

 private:
  struct Slot {
    Key key{};
    LetterId guess = 0;
  };

  [[nodiscard]] std::size_t slot_of(const Key& key) const;

  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << 16);
  std::array<std::mutex, 256> locks_;
};

}  // namespace puzzlemill::hangman
