#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/encode/word_set.hpp"

namespace puzzlemill::wordsearch {

/// The words as a tree of their letters, in nodes of eight bytes. A letter is one of 31 ranks, so
/// that a node's children are a mask and a step is a population count. If there are more letters,
/// the rare ones share ranks.
struct Trie {
  /// Of a hole, of a letter that is in no word, and of a word's end.
  static constexpr unsigned kEnd = 0;
  static constexpr int kRankBits = 5;

  struct Node {
    /// A bit for each child's rank. The child at kEnd, a leaf, has here how many words end at it.
    std::uint32_t ranks;
    /// The first child. A leaf has here its word or, if it needs a closer look, its place in
    /// `sorted`.
    std::uint32_t first;
  };
  /// In place of a leaf's count: its one word is surely there, and reads in only one direction.
  static constexpr std::uint32_t kPlainWord = 0;

  void build(const WordSet& words);

  std::array<std::uint8_t, 256> rank_of{};
  std::uint32_t shared_ranks = 0;  ///< A bit for each that several letters have.
  std::vector<Node> nodes;
  std::vector<WordIndex> sorted;

  /// A walk starts this deep: at three letters, or at the shortest word's length.
  int start_depth = 0;
  /// The nodes at that depth, by their way: their ranks packed together, the first highest. Only
  /// those that `openings` vouches for mean anything.
  std::vector<Node> starts;
  /// Two bits for each way of one more letter: whether a walk can start with it, and whether one
  /// can with its reverse, sixteen places higher. So one look along an axis serves both of its
  /// directions.
  std::vector<std::uint32_t> openings;

 private:
  /// A node that has yet to get its children, and its part of `sorted`.
  struct Branch {
    std::uint32_t node;
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t depth;
  };

  void rank_letters(const WordSet& words);
  void grow(const Branch& branch, const WordSet& words);
  void list_starts(Node node, std::uint32_t way, int depth);
  void add_opening(std::uint32_t way);

  std::vector<Branch> open_;
  std::vector<std::uint8_t> next_ranks_;
  std::vector<WordIndex> dealt_;
};

}  // namespace puzzlemill::wordsearch
