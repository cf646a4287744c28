#include "wordsearch/search/bent/trie_descent.hpp"

#include "wordsearch/search/bent/trie_steps.hpp"

namespace puzzlemill::wordsearch {

/// Its state is a node.
struct TrieDescent::Guide {
  [[nodiscard]] bool may_enter(PathWalker::State node, Cell cell) const {
    return (nodes[node].ranks & rank_bits[cell]) != 0;
  }
  bool enter(PathWalker::State& node, Cell cell) const {
    search.budget_.spend(board.tail(cell).size());
    return descend(trie, node, rank_bits[cell]) && descend(trie, node, board.tail(cell));
  }
  PathWalker::Then arrive(PathWalker::State node, Path path) {
    if ((nodes[node].ranks & 1U << Trie::kEnd) == 0) return PathWalker::kGoOn;
    for_each_word_at(trie, nodes[nodes[node].first], [&](WordIndex word) { add(word, path); });
    return words_left == 0 || matches.over_limit() ? PathWalker::kStop : PathWalker::kGoOn;
  }

  void add(WordIndex word, Path path) {
    search.budget_.spend(trie.shared_ranks != 0 ? path.size() : 1);
    if (trie.shared_ranks != 0 && !board.spells(path, board.words()[word])) return;
    if (matches.wanted().first_only) {
      if (search.is_found_[word]) return;
      search.is_found_[word] = true;
      --words_left;
    } else if (!search.seen_.add(word, path, search.budget_)) {
      return;
    }
    matches.add(word, path);
  }

  TrieDescent& search;
  const BentBoard& board;
  const Trie& trie;
  BentMatches& matches;
  const std::uint32_t* rank_bits;
  const Trie::Node* nodes = trie.nodes.data();
  WordIndex words_left = board.words().size();
};

bool TrieDescent::search(const BentBoard& board, const Trie& trie, BentMatches& matches) {
  const Shape& shape = board.shape();
  const Cell margin = PathWalker::margin_of(shape);
  rank_bits_.assign(static_cast<std::size_t>(shape.size() + 2 * margin), 0);
  std::uint32_t* const rank_bits = rank_bits_.data() + margin;
  for (Cell cell = 0; cell < shape.size(); ++cell)
    rank_bits[cell] = rank_bit(trie, board.head(cell));
  if (matches.wanted().first_only) is_found_.assign(board.words().size(), false);
  walker_.begin(shape, board.directions());
  seen_.restart();
  budget_ = StepBudget();
  // A few words that take many steps from every cell are better left to the bitsets.
  constexpr std::int64_t kFewSteps = 1000;
  const std::int64_t steps_a_cell =
      std::min(kFewSteps + board.words().size(), limits::kBentStepsEarned);
  Guide guide = {*this, board, trie, matches, rank_bits};
  for (Cell start = 0; start < shape.size(); ++start) {
    if (!guide.may_enter(0, start)) continue;
    if (!walker_.walk(start, kAllDirections, guide, budget_)) break;
    budget_.earn(steps_a_cell);
  }
  return !budget_.is_spent();
}

}  // namespace puzzlemill::wordsearch
