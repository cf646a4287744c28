#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "wordsearch/encode/word_set.hpp"

namespace puzzlemill::wordsearch {

/// Four letters from a word's beginning, or from a line of cells, with the first in the lowest
/// byte.
using Gram = std::uint32_t;

/// A gram has several hashes of one byte. Each is a sum of four shares, one for each letter, and a
/// letter has one share for the two outer places and another for the inner ones. So a gram and its
/// reverse hash alike, and four axes do for eight directions.
namespace gram_hash {

inline constexpr std::size_t kMostHashes = 4;
enum Place : std::uint8_t { kOuter, kInner };

/// A letter's share is that of its low four bits plus that of its high four: two byte shuffles.
struct Shares {
  std::array<std::uint8_t, 16> low;
  std::array<std::uint8_t, 16> high;
};

inline constexpr auto kShares = [] {
  std::array<std::array<Shares, 2>, kMostHashes> all{};
  std::uint64_t counter = 0;
  for (auto& of_hash : all) {
    for (Shares& shares : of_hash) {
      for (std::uint8_t& share : shares.low) share = static_cast<std::uint8_t>(mix(++counter));
      for (std::uint8_t& share : shares.high) share = static_cast<std::uint8_t>(mix(++counter));
    }
  }
  return all;
}();

}  // namespace gram_hash

/// A Bloom filter of some words' grams, small enough for SIMD registers, and a table from a gram to
/// the words that begin with it.
class BloomIndex {
 public:
  /// The bits for hashes below 128, and for the others. A hash's low four bits choose the byte.
  using HashSet = std::array<std::array<std::uint8_t, 16>, 2>;
  /// A word's index times two, plus one if its gram is the reverse of its key. Below 0 it is none.
  using Reading = std::int32_t;

  /// A gram and its reverse have one key, the lesser of the two.
  static constexpr bool is_reversed(Gram gram) { return __builtin_bswap32(gram) < gram; }

  /// Takes the words whose length is in a range. It needs at least one.
  void build(const WordSet& words, std::size_t shortest, std::size_t longest);

  /// Which letters of a line make its gram. For words of under four letters, some count twice.
  [[nodiscard]] const std::array<int, 4>& offsets() const { return offsets_; }
  [[nodiscard]] std::size_t hashes() const { return hashes_; }
  [[nodiscard]] const HashSet& set(std::size_t hash) const { return sets_[hash]; }

  /// The readings that may have a gram's key form a chain.
  struct Chains {
    [[nodiscard]] std::uint32_t slot_of(Gram gram) const {
      return std::min(gram, __builtin_bswap32(gram)) * 0x9E3779B1U >> shift;
    }
    [[nodiscard]] Reading first(Gram gram) const { return firsts[slot_of(gram)] - base; }

    const Reading* firsts;
    const Reading* next;
    int shift;
    /// The table holds readings plus this, which rises with each build, so it needs no emptying.
    Reading base;
  };
  [[nodiscard]] Chains chains() const { return {firsts_.data(), next_.data(), shift_, base_}; }

 private:
  void start_table(WordIndex words);
  template <std::size_t Hashes>
  void add_words(const WordSet& words, std::size_t shortest, std::size_t longest);

  std::array<int, 4> offsets_{};
  std::size_t hashes_ = 0;
  std::array<HashSet, gram_hash::kMostHashes> sets_{};
  std::vector<Reading> firsts_;
  std::vector<Reading> next_;
  int shift_ = 0;
  Reading base_ = 0;
  Reading next_base_ = 0;
};

}  // namespace puzzlemill::wordsearch
