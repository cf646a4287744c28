#pragma once

#include <bit>
#include <cstdint>

#include "wordsearch/search/strategies/trie.hpp"

namespace puzzlemill::wordsearch {

/// A bit at a letter's rank, or none if no word has the letter.
inline std::uint32_t rank_bit(const Trie& trie, Letter letter) {
  return 1U << trie.rank_of[letter] & ~(1U << Trie::kEnd);
}

/// Moves a node on to its child for a rank's bit, and returns whether it has one.
[[gnu::always_inline]] inline bool descend(const Trie& trie, std::uint32_t& node,
                                           std::uint32_t bit) {
  const Trie::Node parent = trie.nodes[node];
  node = parent.first + static_cast<std::uint32_t>(std::popcount(parent.ranks & (bit - 1)));
  return (parent.ranks & bit) != 0;
}

/// The same for some letters in turn.
inline bool descend(const Trie& trie, std::uint32_t& node, Letters letters) {
  return std::ranges::all_of(
      letters, [&](Letter letter) { return descend(trie, node, rank_bit(trie, letter)); });
}

/// Calls `visit` with each word whose ranks lead to a leaf.
template <class Visit>
void for_each_word_at(const Trie& trie, Trie::Node leaf, Visit visit) {
  if (leaf.ranks == Trie::kPlainWord) return visit(leaf.first);
  for (const WordIndex word : std::span(trie.sorted).subspan(leaf.first, leaf.ranks)) visit(word);
}

}  // namespace puzzlemill::wordsearch
