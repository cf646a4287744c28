#include "hangman/game_runner.hpp"

#include "base/limits.hpp"
#include "hangman/art.hpp"

namespace puzzlemill::hangman {

Problem GameRunner::play(const PlayRequest& request, Player& player, PlayedGame& played) {
  if (request.word.size() > limits::kPlayedWordBytes)
    return too_large("a player's word may have at most {} bytes", limits::kPlayedWordBytes);
  const Guesses guesses = player.play(request.word, request.style, request.rules.max_misses);
  arts_.clear();
  frames_.clear();
  for (const std::size_t end :
       request.wants_frames ? guesses.ends : std::span<const std::size_t>()) {
    if (auto problem =
            game_.play(request.word, {guesses.letters.slice(0, end)}, request.rules, played.end))
      return problem;
    art_.clear();
    append_art(played.end, art_);
    frames_.push_back(arts_.keep(art_.view()));
  }
  played.guesses = guesses.letters;
  played.frames = frames_;
  return game_.play(request.word, {guesses.letters}, request.rules, played.end);
}

}  // namespace puzzlemill::hangman
