#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "wordsearch/encode/word_set.hpp"

namespace puzzlemill::wordsearch {

/// Three hash tables over a set of words, each consulted only where the one before says "perhaps":
/// how words begin, which longer prefixes exist, and the words themselves.
struct PrefixIndex {
  static constexpr std::size_t kLongestGram = 4;
  static constexpr WordIndex kNoWord = ~WordIndex{0};

  /// In `grams`. Shifted by an axis, these are the DirectionSet bits of its two directions.
  static constexpr std::uint8_t kForwards = 0x01;
  static constexpr std::uint8_t kBackwards = 0x10;

  /// A slot in `prefixes` is four slots of two bits, since a smaller table stays in cache.
  static constexpr unsigned kIsWord = 1;
  static constexpr unsigned kGoesOn = 2;
  static constexpr unsigned quarter_of(std::uint64_t hash) { return hash >> 32 & 6; }

  struct Link {
    std::uint32_t hash;
    WordIndex next;
  };

  static constexpr std::uint64_t extend(std::uint64_t hash, Letter letter) {
    return (hash + letter) * kGoldenStep;
  }
  static constexpr std::uint32_t check_of(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 16);
  }

  void build(const WordSet& words);

  /// How many letters the first table hashes: four, or the shortest word's length.
  std::size_t gram = 0;
  /// That hash is a sum of products in 16 bits, which SIMD does for 32 cells at once.
  std::array<std::uint16_t, kLongestGram> weights{};

  // A table's slot is the hash, shifted right by this.
  int gram_shift = 0;
  int prefix_shift = 0;
  int word_shift = 0;

  std::vector<std::uint8_t> grams;
  std::vector<std::uint8_t> prefixes;
  std::vector<WordIndex> first_word;
  std::vector<Link> links;
};

}  // namespace puzzlemill::wordsearch
