#include "wordsearch/audit/distinct_words.hpp"

#include <bit>

#include "wordsearch/audit/fingerprint.hpp"

namespace puzzlemill::wordsearch {

void DistinctWords::start_over(std::size_t most) {
  words_.clear();
  slots_.assign(std::bit_ceil(8 * most + 1), kFree);
  sum_ = {};
}

std::size_t DistinctWords::slot_of(Symbols word, Fingerprint hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash.low & mask;
  while (slots_[slot] != kFree && !std::ranges::equal(words_[slots_[slot]], word))
    slot = (slot + 1) & mask;
  return slot;
}

WordIndex DistinctWords::add(Symbols word) {
  const Fingerprint hash = hash_of(word);
  WordIndex& number = slots_[slot_of(word, hash)];
  if (number != kFree) return number;
  number = words_.size();
  words_.add(word);
  sum_ = {sum_.high + hash.high, sum_.low + hash.low};
  return number;
}

std::optional<WordIndex> DistinctWords::find(Symbols word) const {
  const WordIndex number = slots_[slot_of(word, hash_of(word))];
  return number == kFree ? std::nullopt : std::optional(number);
}

}  // namespace puzzlemill::wordsearch
