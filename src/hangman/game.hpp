#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/guess_list.hpp"
#include "hangman/letters.hpp"

namespace puzzlemill::hangman {

enum Status : std::uint8_t { kPlaying, kWon, kLost };
inline constexpr std::array<std::string_view, 3> kStatusNames = {"playing", "won", "lost"};

/// A view of a game after some guesses. It lasts until its Game's next call.
struct GameState {
  Status status = kPlaying;
  std::uint64_t misses = 0;
  std::uint64_t lives = kLives;
  std::size_t parts = 0;  ///< Of the figure.
  PaddedText pattern;
  PaddedText wrong;
  PaddedText spaced_pattern;
  PaddedText spaced_wrong;  ///< With the wrong words too.
  bool is_plain = false;    ///< Those four hold only A to Z, spaces and underscores, 31 at most.
  std::span<const std::string_view> wrong_words = {};
};

/// Applies the rules to one game after another.
class Game {
 public:
  Problem play(PaddedText word, const GuessList& guesses, const Rules& rules, GameState& state);

 private:
  struct Line {
    void clear();
    void add(std::string_view sign);

    Buffer joined;
    Buffer spaced;
  };

  bool play_plain(PaddedText word, PaddedText guesses, std::size_t max_misses);
  void collect_keys(std::string_view word);
  Problem play_any(std::string_view word, const GuessList& guesses);
  [[nodiscard]] std::size_t place_of(const std::string& key) const;
  Problem guess_letter(const Sign& guess);
  Problem guess_word(const WholeWord& guess, const std::string& right_key);
  [[nodiscard]] Problem too_late(std::string_view guess) const;
  void miss();

  Status status_ = kPlaying;
  std::size_t misses_ = 0;
  Line pattern_;
  Line wrong_;

  Lettering lettering_;
  std::size_t max_misses_ = kLives;
  std::vector<std::string> keys_;  ///< The word's different letters, sorted, and then the misses.
  std::size_t own_keys_ = 0;
  std::size_t hidden_keys_ = 0;
  std::vector<bool> guessed_;
  std::vector<WholeWord> missed_words_;
  std::vector<std::string_view> wrong_words_;
};

}  // namespace puzzlemill::hangman
