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

/// A view of a game after some guesses. It lasts until its Game's next call.
struct GameState {
  Status status = kPlaying;
  std::uint64_t misses = 0;
  std::uint64_t lives = kLives;
  PaddedText pattern;
  PaddedText wrong;
  PaddedText spaced_pattern;
  PaddedText spaced_wrong;
  bool is_plain = false;  ///< Those four hold only A to Z, spaces and underscores, 31 at most.
};

/// Applies the rules to one game after another.
class Game {
 public:
  Problem play(PaddedText word, PaddedText guesses, GameState& state);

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
  Line pattern_;
  Line wrong_;

  std::vector<std::string> keys_;
  std::vector<bool> guessed_;
};

}  // namespace puzzlemill::hangman
