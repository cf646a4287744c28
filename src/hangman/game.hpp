#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/letters.hpp"

namespace puzzlemill::hangman {

inline constexpr std::size_t kLives = 6;

enum Status : std::uint8_t { kPlaying, kWon, kLost };
inline constexpr std::array<std::string_view, 3> kStatusNames = {"playing", "won", "lost"};

/// The state of a game after some guesses. One object plays game after game.
class Game {
 public:
  Problem play(PaddedText word, PaddedText guesses);

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] std::size_t misses() const { return misses_; }
  [[nodiscard]] PaddedText pattern() const { return pattern_.joined.view(); }
  [[nodiscard]] PaddedText wrong() const { return wrong_.joined.view(); }
  [[nodiscard]] PaddedText spaced_pattern() const { return pattern_.spaced.view(); }
  [[nodiscard]] PaddedText spaced_wrong() const { return wrong_.spaced.view(); }

  /// Whether those four hold only A to Z, spaces and underscores.
  [[nodiscard]] bool is_plain() const { return is_plain_; }

 private:
  struct Line {
    void clear();
    void add(std::string_view sign);

    Buffer joined;
    Buffer spaced;
  };

  bool play_plain(PaddedText word, PaddedText guesses);
  void collect_keys(std::string_view word);
  Problem play_any(std::string_view word, std::string_view guesses);

  Status status_ = kPlaying;
  std::size_t misses_ = 0;
  bool is_plain_ = false;
  Line pattern_;
  Line wrong_;

  std::vector<std::string> keys_;
  std::vector<bool> guessed_;
};

}  // namespace puzzlemill::hangman
