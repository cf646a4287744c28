#include "wordsearch/search/automaton.hpp"

#include <algorithm>
#include <numeric>

#include "base/interruption.hpp"

namespace puzzlemill::wordsearch {

void Automaton::choose_columns(const WordSet& words) {
  constexpr std::size_t kMostTransitions = std::size_t{1} << 22;
  column_of_.fill(0);
  columns_ = 1;
  for (WordIndex word = 0; word < words.size(); ++word) {
    for (const Letter letter : words[word]) {
      if (column_of_[letter] == 0) column_of_[letter] = static_cast<std::uint8_t>(columns_++);
    }
  }
  full_rows_ = std::min(words.letter_count() + 1, kMostTransitions / columns_);
  at_least(transitions_, full_rows_ * columns_);
}

void Automaton::build(const WordSet& words) {
  choose_columns(words);
  sorted_.resize(words.size());
  std::iota(sorted_.begin(), sorted_.end(), 0);
  std::sort(sorted_.begin(), sorted_.end(), [&](WordIndex a, WordIndex b) {
    Interruption::check();
    return std::lexicographical_compare(words[a].begin(), words[a].end(), words[b].begin(),
                                        words[b].end());
  });
  nodes_.assign(1, {0, words.size(), kRoot, 0, 0});
  labels_.assign(1, kHole);
  nearest_end_.clear();
  level_ends_.clear();
  std::size_t depth = 0;
  for (std::size_t state = 0; state < nodes_.size(); ++depth) {
    for (level_ends_.push_back(static_cast<State>(nodes_.size())); state < level_ends_.back();
         ++state) {
      Interruption::check();
      expand(static_cast<State>(state), depth, words);
    }
  }
}

// Every shallower state is complete by now, which is all that fallbacks need.
void Automaton::expand(State state, std::size_t depth, const WordSet& words) {
  Node node = nodes_[state];
  const std::uint32_t end = node.first_word + node.word_count;
  std::uint32_t at = node.first_word;
  while (at < end && words[sorted_[at]].size() == depth) ++at;
  node.word_count = at - node.first_word;
  nearest_end_.push_back(node.word_count > 0 || state == kRoot ? state
                                                               : nearest_end_[node.fallback]);
  node.first_child = static_cast<State>(nodes_.size());
  while (at < end) {
    const std::uint32_t first = at;
    const Letter letter = words[sorted_[at]][depth];
    while (at < end && words[sorted_[at]][depth] == letter) ++at;
    const State fallback = state == kRoot ? kRoot : next(node.fallback, letter);
    nodes_.push_back({first, at - first, fallback, 0, 0});
    labels_.push_back(letter);
  }
  node.child_end = static_cast<State>(nodes_.size());
  nodes_[state] = node;

  if (state >= full_rows_) return;
  State* row = &transitions_[state * columns_];
  if (state == kRoot) {
    std::fill_n(row, columns_, kRoot);
  } else {
    std::copy_n(&transitions_[node.fallback * columns_], columns_, row);
  }
  for (State child = node.first_child; child < node.child_end; ++child) {
    row[column_of_[labels_[child]]] = child;
  }
}

Automaton::State Automaton::next_from_deep(State state, Letter letter) const {
  for (; state >= full_rows_; state = nodes_[state].fallback) {
    for (State child = nodes_[state].first_child; child < nodes_[state].child_end; ++child) {
      if (labels_[child] == letter) return child;
    }
  }
  return next(state, letter);
}

}  // namespace puzzlemill::wordsearch
