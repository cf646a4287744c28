#include "wordsearch/search/strategies/trie.hpp"

#include <algorithm>
#include <numeric>

#include "base/bits.hpp"
#include "base/interruption.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr unsigned kRanks = 1U << Trie::kRankBits;

}  // namespace

void Trie::build(const WordSet& words) {
  rank_letters(words);
  sorted.resize(words.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  next_ranks_.resize(words.size());
  dealt_.resize(words.size());
  nodes.assign(1, {});
  // Depth first, which puts the rest of a long word in one cache line.
  for (open_.assign(1, {0, 0, words.size(), 0}); !open_.empty();) {
    const Branch branch = open_.back();
    open_.pop_back();
    Interruption::check();
    grow(branch, words);
  }

  start_depth = 3;
  for (WordIndex word = 0; word < words.size(); ++word)
    start_depth = static_cast<int>(std::min<std::size_t>(start_depth, words[word].size()));
  at_least(starts, std::size_t{1} << kRankBits * start_depth);
  openings.assign(std::size_t{2} << kRankBits * start_depth, 0);
  list_starts(nodes[0], 0, 0);
}

void Trie::rank_letters(const WordSet& words) {
  std::array<std::size_t, 256> uses{};
  for (WordIndex word = 0; word < words.size(); ++word) {
    for (const Letter letter : words[word]) ++uses[letter];
  }
  std::array<Letter, 256> letters{};
  std::size_t count = 0;
  for (std::size_t letter = 0; letter < uses.size(); ++letter) {
    if (uses[letter] > 0) letters[count++] = static_cast<Letter>(letter);
  }
  std::sort(letters.begin(), letters.begin() + count,
            [&](Letter a, Letter b) { return uses[a] > uses[b]; });
  rank_of.fill(kEnd);
  shared_ranks = 0;
  for (std::size_t at = 0; at < count; ++at) {
    // There and back again, so that the rarest letters share with each other.
    const std::size_t turn = at % (2 * kRanks - 2);
    rank_of[letters[at]] = static_cast<std::uint8_t>(std::min(turn + 1, 2 * kRanks - 2 - turn));
    if (at + 1 >= kRanks) shared_ranks |= 1U << rank_of[letters[at]];
  }
}

/// Deals a branch's words by their next letter, and gives it a child for each.
void Trie::grow(const Branch& branch, const WordSet& words) {
  std::uint32_t ranks = 0;
  std::array<std::uint32_t, kRanks> places{};
  for (std::uint32_t at = branch.from; at < branch.to; ++at) {
    const Letters letters = words[sorted[at]];
    const unsigned rank = branch.depth < letters.size() ? rank_of[letters[branch.depth]] : kEnd;
    next_ranks_[at] = static_cast<std::uint8_t>(rank);
    ranks |= 1U << rank;
    ++places[rank];
  }
  const auto first = static_cast<std::uint32_t>(nodes.size());
  nodes[branch.node] = {ranks, first};
  const std::uint32_t ended = places[kEnd];
  std::uint32_t from = branch.from;
  for (std::uint32_t left = ranks; left != 0;) {
    const unsigned rank = pop_lowest(left);
    const std::uint32_t to = from + places[rank];
    if (rank != kEnd)
      open_.push_back({static_cast<std::uint32_t>(nodes.size()), from, to, branch.depth + 1});
    nodes.push_back({to - from, from});
    places[rank] = from;
    from = to;
  }
  if ((ranks & (ranks - 1)) != 0) {
    for (std::uint32_t at = branch.from; at < branch.to; ++at)
      dealt_[places[next_ranks_[at]]++] = sorted[at];
    std::copy(dealt_.begin() + branch.from, dealt_.begin() + branch.to,
              sorted.begin() + branch.from);
  }
  if (ended == 1 && shared_ranks == 0 && words.symmetry(sorted[branch.from]) == kAsymmetric)
    nodes[first] = {kPlainWord, sorted[branch.from]};
}

void Trie::list_starts(Node node, std::uint32_t way, int depth) {
  if (depth == start_depth) {
    starts[way] = node;
    // Where a word ends, any letter may follow.
    std::uint32_t next = (node.ranks & 1U << kEnd) != 0 ? ~std::uint32_t{0} : node.ranks;
    while (next != 0) add_opening(way << kRankBits | pop_lowest(next));
    return;
  }
  while (node.ranks != 0) {
    const unsigned rank = pop_lowest(node.ranks);
    list_starts(nodes[node.first++], way << kRankBits | rank, depth + 1);
  }
}

void Trie::add_opening(std::uint32_t way) {
  std::uint32_t reversed = 0;
  for (int letter = 0; letter <= start_depth; ++letter)
    reversed = reversed << kRankBits | (way >> kRankBits * letter) % kRanks;
  openings[way / 16] |= 1U << way % 16;
  openings[reversed / 16] |= 1U << 16 << reversed % 16;
}

}  // namespace puzzlemill::wordsearch
