#include "story/corpus/text_tally.hpp"

#include <bit>
#include <utility>

#include "base/random.hpp"
#include "story/text_hash.hpp"
#include "story/words.hpp"

namespace puzzlemill::story {

void Vocabulary::add(std::uint64_t hash) {
  if (std::countl_zero(hash) < zeros_) return;
  hashes_.insert(hash);
  while (hashes_.size() > kMostKept) thin_out(zeros_ + 1);
}

void Vocabulary::add(const Vocabulary& other) {
  if (other.zeros_ > zeros_) thin_out(other.zeros_);
  for (const std::uint64_t hash : other.hashes_) add(hash);
}

void Vocabulary::thin_out(int zeros) {
  zeros_ = zeros;
  std::erase_if(hashes_, [&](std::uint64_t hash) { return std::countl_zero(hash) < zeros; });
}

void TextTally::add(const TextTally& later) {
  stories += later.stories;
  bytes += later.bytes;
  words += later.words;
  vocabulary.add(later.vocabulary);
}

void WordCounter::count(std::string_view text, std::size_t split, TextTally& tally) {
  constexpr std::size_t kRecent = std::size_t{1} << 16;
  recent_.resize(kRecent);
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    ++tally.words;
    // Unmixed, it would be what chose the split of a story of one word.
    const std::uint64_t hash = mix(hash_of(word));
    const std::uint64_t in_split = hash + split * kGoldenStep;
    if (std::exchange(recent_[in_split % kRecent], in_split) != in_split)
      tally.vocabulary.add(hash);
  }
}

}  // namespace puzzlemill::story
