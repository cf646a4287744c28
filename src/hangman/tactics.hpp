#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>
#include "hangman/lexicon.hpp"

namespace puzzlemill::hangman {

/// Ways to choose a letter, given the words that still fit. Each returns kHidden if it has none.
/// They use integers only, so every CPU chooses alike.
class Tactics {
 public:
  using Words = std::span<const WordId>;

  explicit Tactics(const Lexicon& lexicon)
      : lexicon_(lexicon), is_guessed_(lexicon.alphabet_size()), counts_(lexicon.alphabet_size()) {}

  /// Call it before any of the others.
  void look_at(const View& view);
  /// The words of the view's length, or null if no word can fit.
  [[nodiscard]] const LengthIndex* index() const { return index_; }
  /// The pattern's letters, each once.
  [[nodiscard]] std::span<const LetterId> shown() const {
    return std::span(guessed_).first(shown_count_);
  }

  [[nodiscard]] LetterId next_in_usual_order() const;
  LetterId most_frequent(Words words);
  LetterId most_informative(Words words);
  LetterId most_winning(Words words, std::size_t lives);
  /// For when no word fits: the letter that best suits the neighbours of the hidden places.
  LetterId most_plausible(const View& view);

  /// Where a letter is in a word, as a number that is 0 if it is nowhere.
  static std::uint64_t places_of(LetterId letter, std::span<const LetterId> word);

 private:
  /// A word and its answer to some guess.
  using Reply = std::pair<std::uint64_t, WordId>;

  void count_letters(Words words);
  void rank_letters(Words words);
  template <class Visit>
  void for_each_reply(Words words, LetterId guess, Visit visit);
  std::size_t wins_after(LetterId guess, Words words, std::size_t lives);

  const Lexicon& lexicon_;
  const LengthIndex* index_ = nullptr;
  std::vector<std::uint8_t> is_guessed_;
  std::vector<LetterId> guessed_;
  std::size_t shown_count_ = 0;
  std::vector<std::uint64_t> counts_;  ///< Zero except for the letters in counted_.
  std::vector<LetterId> counted_;
  std::vector<LetterId> ranked_;
  std::vector<Reply> replies_;
  std::vector<WordId> sorted_words_;
  std::vector<std::uint64_t> weights_;
};

}  // namespace puzzlemill::hangman
