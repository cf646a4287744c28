#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>
#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/context_guesser.hpp"
#include "hangman/guess_list.hpp"
#include "hangman/tactics.hpp"

namespace puzzlemill::hangman {

enum class Style : std::uint8_t { kFixed, kFrequency, kEntropy, kLookahead, kNgram };
inline constexpr std::array<std::string_view, 5> kStyleNames = {"fixed", "frequency", "entropy",
                                                                "lookahead", "ngram"};
inline constexpr Style kDefaultStyle = Style::kFrequency;

struct HintRequest {
  PaddedText pattern;  ///< In it, '_' is a hidden letter.
  GuessList wrong = {};
  std::vector<PaddedText> wrong_words = {};
  Style style = kDefaultStyle;
  Rules rules = {};
};

// These two views last until their player's next call.

struct Hint {
  static constexpr std::size_t kMostExamples = 10;

  std::uint64_t candidates = 0;  ///< How many words fit.
  std::span<const std::string_view> examples;
  PaddedText guess;  ///< Empty if no letter is left.
};

struct Guesses {
  PaddedText letters;
  std::span<const std::size_t> ends;  ///< Of each guess, in `letters`.
};

/// Guesses letters, from nothing but what is on show. Each thread has its own.
class Player {
 public:
  explicit Player(const Lexicon& lexicon) : lexicon_(lexicon), tactics_(lexicon) {}

  [[nodiscard]] const Lettering& lettering() const { return lexicon_.lettering(); }

  /// Finds the words that fit and the next guess.
  Problem hint(const HintRequest& request, Hint& hint);

  /// Guesses at a word until the game ends, or the alphabet does.
  Guesses play(std::string_view word, Style style, std::size_t max_misses);

 private:
  Problem read_misses(const HintRequest& request);
  Problem read_pattern(std::string_view pattern);
  void select_candidates();
  LetterId recall_or_choose(Style style);
  LetterId choose(Style style);

  const Lexicon& lexicon_;
  Tactics tactics_;
  ContextGuesser context_guesser_;
  View view_;
  std::vector<LetterId> word_;
  std::vector<WordId> candidates_;
  bool knows_candidates_ = false;
  std::vector<std::uint64_t> scratch_;
  std::vector<std::string> wrong_keys_;
  std::vector<std::string> wrong_word_keys_;
  std::vector<std::string_view> examples_;
  Buffer guesses_;
  std::vector<std::size_t> guess_ends_;
};

}  // namespace puzzlemill::hangman
