#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>
#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/tactics.hpp"

namespace puzzlemill::hangman {

enum class Style : std::uint8_t { kFixed, kFrequency, kEntropy, kLookahead };
inline constexpr std::array<std::string_view, 4> kStyleNames = {"fixed", "frequency", "entropy",
                                                                "lookahead"};
inline constexpr Style kDefaultStyle = Style::kFrequency;

/// Guesses letters, from nothing but what is on show. Each thread has its own.
class Player {
 public:
  static constexpr std::size_t kExamples = 10;

  explicit Player(const Lexicon& lexicon) : lexicon_(lexicon), tactics_(lexicon) {}

  /// Finds the words that fit and the next guess. In the pattern, '_' is a hidden letter.
  Problem hint(std::string_view pattern, std::string_view wrong, Style style);
  [[nodiscard]] std::size_t candidates() const { return candidates_.size(); }
  [[nodiscard]] std::span<const std::string_view> examples() const { return examples_; }

  /// Guesses at a word until the game ends, or the alphabet does.
  void play(std::string_view word, Style style);

  /// All guesses of the last game, or the one of the last hint.
  [[nodiscard]] PaddedText guesses() const { return guesses_.view(); }
  /// Where each of them ends in guesses().
  [[nodiscard]] std::span<const std::size_t> guess_ends() const { return guess_ends_; }

 private:
  Problem read_view(std::string_view pattern, std::string_view wrong);
  void select_candidates();
  LetterId recall_or_choose(Style style);
  LetterId choose(Style style);

  const Lexicon& lexicon_;
  Tactics tactics_;
  View view_;
  std::vector<LetterId> word_;
  std::vector<WordId> candidates_;
  bool knows_candidates_ = false;
  std::vector<std::uint64_t> scratch_;
  std::vector<std::string> wrong_keys_;
  std::vector<std::string_view> examples_;
  Buffer guesses_;
  std::vector<std::size_t> guess_ends_;
};

/// The last hint, for people.
std::string describe_hint(const Player& player);

}  // namespace puzzlemill::hangman
