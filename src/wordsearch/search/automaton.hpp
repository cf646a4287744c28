#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/encode/word_set.hpp"

namespace puzzlemill::wordsearch {

/// Aho-Corasick. States are numbered by depth. The shallow ones, where a search spends its time,
/// have a full row of transitions; the rest follow fallback links, so memory stays linear.
class Automaton {
 public:
  using State = std::uint32_t;
  static constexpr State kRoot = 0;

  void build(const WordSet& words);

  [[nodiscard]] State next(State state, Letter letter) const {
    if (state >= full_rows_) [[unlikely]] {
      return next_from_deep(state, letter);
    }
    return transitions_[std::size_t{state} * columns_ + column_of_[letter]];
  }

  [[nodiscard]] bool ends_a_word(State state) const { return nearest_end_[state] != kRoot; }

  /// The state of the longest word that ends here, or kRoot.
  [[nodiscard]] State longest_ending(State state) const { return nearest_end_[state]; }

  /// Forgets all but the last so many letters.
  [[nodiscard]] State shortened(State state, std::size_t letters) const {
    if (letters >= level_ends_.size()) return state;
    while (state >= level_ends_[letters]) state = fallback(state);
    return state;
  }

  /// Calls `visit` for each word that ends here, with all its places in the list.
  template <class Visit>
  void for_each_word_ending(State state, Visit visit) const {
    for (State end = nearest_end_[state]; end != kRoot; end = nearest_end_[nodes_[end].fallback]) {
      visit(words_at(end));
    }
  }

  [[nodiscard]] std::size_t state_count() const { return nodes_.size(); }
  [[nodiscard]] std::size_t longest_word() const { return level_ends_.size() - 1; }
  [[nodiscard]] State fallback(State state) const { return nodes_[state].fallback; }

  /// The words that spell exactly the way to a state.
  [[nodiscard]] std::span<const WordIndex> words_at(State state) const {
    return std::span(sorted_).subspan(nodes_[state].first_word, nodes_[state].word_count);
  }

 private:
  struct Node {
    std::uint32_t first_word;  ///< In sorted_.
    std::uint32_t word_count;  ///< All below this node at first; then those that end at it.
    State fallback;
    State first_child;
    State child_end;
  };

  void choose_columns(const WordSet& words);
  void expand(State state, std::size_t depth, const WordSet& words);
  [[nodiscard]] State next_from_deep(State state, Letter letter) const;

  std::vector<WordIndex> sorted_;
  std::vector<Node> nodes_;
  std::vector<Letter> labels_;
  std::vector<State> nearest_end_;
  std::vector<State> level_ends_;  ///< By depth: the first state that is deeper.
  std::vector<State> transitions_;
  std::array<std::uint8_t, 256> column_of_{};
  std::size_t columns_ = 1;
  std::size_t full_rows_ = 0;
};

}  // namespace puzzlemill::wordsearch
