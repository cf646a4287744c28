#include "hangman/guess_cache.hpp"

#include <algorithm>
#include "base/random.hpp"

namespace puzzlemill::hangman {

std::optional<GuessCache::Key> GuessCache::key_of(const View& view, unsigned player) {
  Key key{};
  if (1 + view.pattern.size() + view.wrong.size() > key.size()) return std::nullopt;
  key[0] = static_cast<LetterId>(view.lives << 24 | view.pattern.size() << 16 |
                                 view.wrong.size() << 8 | player);
  std::ranges::copy(view.wrong, std::ranges::copy(view.pattern, key.begin() + 1).out);
  return key;
}

std::size_t GuessCache::slot_of(const Key& key) const {
  std::uint64_t hash = 0;
  for (const LetterId letter : key) hash = (hash + letter) * kGoldenStep;
  return scale(mix(hash), slots_.size());
}

std::optional<LetterId> GuessCache::recall(const Key& key) {
  const std::size_t slot = slot_of(key);
  const std::scoped_lock lock(locks_[slot % locks_.size()]);
  return slots_[slot].key == key ? std::optional(slots_[slot].guess) : std::nullopt;
}

void GuessCache::remember(const Key& key, LetterId guess) {
  const std::size_t slot = slot_of(key);
  const std::scoped_lock lock(locks_[slot % locks_.size()]);
  slots_[slot] = {key, guess};
}

}  // namespace puzzlemill::hangman
