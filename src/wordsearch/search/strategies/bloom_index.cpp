#include "wordsearch/search/strategies/bloom_index.hpp"

#include <bit>
#include <utility>

#include "base/bits.hpp"

namespace puzzlemill::wordsearch {
namespace {

using gram_hash::kInner;
using gram_hash::kOuter;

/// All of a letter's shares for a place, sixteen bits apart, so that one sum makes every hash.
constexpr auto kPackedShares = [] {
  std::array<std::array<std::uint64_t, 256>, 2> packed{};
  for (const auto place : {kOuter, kInner}) {
    for (std::size_t letter = 0; letter < 256; ++letter) {
      for (std::size_t hash = 0; hash < gram_hash::kMostHashes; ++hash) {
        const gram_hash::Shares& shares = gram_hash::kShares[hash][place];
        const std::uint64_t share = shares.low[letter % 16] + shares.high[letter / 16];
        packed[place][letter] |= share << 16 * hash;
      }
    }
  }
  return packed;
}();

/// From all ones or all zeros for each hash, to a bit for each.
BloomIndex::HashSet packed(const std::array<std::uint8_t, 256>& is_in_set) {
  BloomIndex::HashSet set;
  for (std::size_t half = 0; half < set.size(); ++half) {
    Bytes16 bits{};
#pragma GCC unroll 8
    for (std::size_t bit = 8; bit-- > 0;)
      bits = bits + bits - load<Bytes16>(&is_in_set[128 * half + 16 * bit]);
    store(set[half].data(), bits);
  }
  return set;
}

}  // namespace

void BloomIndex::build(const WordSet& words, std::size_t shortest, std::size_t longest) {
  const int last = static_cast<int>(std::min<std::size_t>(shortest, 4)) - 1;
  const int inner = last > 1 ? 1 : 0;
  offsets_ = {0, inner, last - inner, last};
  start_table(words.size());
  // Another hash pays once it saves more in false candidates than it costs for each cell.
  if (words.size() <= 24) return add_words<2>(words, shortest, longest);
  if (words.size() <= 60) return add_words<3>(words, shortest, longest);
  add_words<4>(words, shortest, longest);
}

void BloomIndex::start_table(WordIndex words) {
  const int bits = std::clamp(static_cast<int>(std::bit_width(words)) + 5, 10, 22);
  shift_ = 32 - bits;
  if (firsts_.size() >> bits == 0 || next_base_ > 1 << 30) {
    firsts_.assign(std::size_t{1} << bits, -1);
    next_base_ = 0;
  }
  base_ = next_base_;
  next_base_ += static_cast<Reading>(2 * words);
  at_least(next_, 2 * std::size_t{words});
}

template <std::size_t Hashes>
void BloomIndex::add_words(const WordSet& words, std::size_t shortest, std::size_t longest) {
  // Copies, since the compiler must assume that a store of a byte changes any member.
  const auto [first, second, third, fourth] = offsets_;
  const Chains table = chains();
  Reading* const firsts = firsts_.data();
  Reading* const next = next_.data();
  const WordSet::View all = words.view();
  std::array<std::array<std::uint8_t, 256>, Hashes> is_in_set;
  for (auto& flags : is_in_set) {
#pragma GCC unroll 16
    for (std::size_t at = 0; at < flags.size(); at += 16) store(&flags[at], Bytes16{});
  }
  for (WordIndex word = 0, count = words.size(); word < count; ++word) {
    const Letters letters = all[word];
    if (letters.size() - shortest > longest - shortest) continue;
    const Gram gram = fourth == 3 ? load<Gram>(letters.data())
                                  : Gram{letters[first]} | Gram{letters[second]} << 8 |
                                        Gram{letters[third]} << 16 | Gram{letters[fourth]} << 24;
    const auto link = [&, slot = table.slot_of(gram)](Reading reading) {
      next[reading] = std::exchange(firsts[slot], reading + table.base) - table.base;
    };
    link(static_cast<Reading>(2 * word + (is_reversed(gram) ? 1 : 0)));
    if (gram == __builtin_bswap32(gram)) link(static_cast<Reading>(2 * word + 1));
    std::uint64_t sums =
        kPackedShares[kOuter][gram & 255] + kPackedShares[kInner][gram >> 8 & 255] +
        kPackedShares[kInner][gram >> 16 & 255] + kPackedShares[kOuter][gram >> 24];
#pragma GCC unroll 4
    for (std::size_t hash = 0; hash < Hashes; ++hash, sums >>= 16)
      is_in_set[hash][sums & 255] = 255;
  }
  hashes_ = Hashes;
  for (std::size_t hash = 0; hash < Hashes; ++hash) sets_[hash] = packed(is_in_set[hash]);
}

}  // namespace puzzlemill::wordsearch
