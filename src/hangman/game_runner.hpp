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
  Rules rules = {};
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
  /// The player's lexicon must have the lettering of the request's rules.
  Problem play(const PlayRequest& request, Player& player, PlayedGame& played);

 private:
  Game game_;
  Buffer art_;
  TextStore arts_;
  std::vector<std::string_view> frames_;
};

}  // namespace puzzlemill::hangman
