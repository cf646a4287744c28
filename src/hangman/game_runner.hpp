#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/text_store.hpp"
#include "hangman/game.hpp"
#include "hangman/player.hpp"

namespace puzzlemill::hangman {

/// A word for a player to guess.
struct PlayRequest {
  PaddedText word;
  Style style = kDefaultStyle;
  bool wants_frames = false;
};

/// A view of a whole game. It lasts until its runner's next call.
struct PlayedGame {
  PaddedText guesses;
  GameState end;
  std::span<const std::string_view> frames;  ///< The art after each guess, if it was wanted.
};

/// Has a player play one game after another.
class GameRunner {
 public:
  explicit GameRunner(const Lexicon& lexicon) : player_(lexicon) {}

  Problem play(const PlayRequest& request, PlayedGame& played);

 private:
  Player player_;
  Game game_;
  Buffer art_;
  TextStore arts_;
  std::vector<std::string_view> frames_;
};

}  // namespace puzzlemill::hangman
