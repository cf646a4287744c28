#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/game.hpp"
#include "hangman/player.hpp"
#include "json/value.hpp"

namespace puzzlemill::hangman {

/// Plays the game that a job describes. `scratch` holds guesses that come as an array.
Problem play_job(const json::Members& job, Buffer& scratch, Game& game);

Problem give_hint(const json::Members& job, Buffer& scratch, Player& player);

/// A word for a player to guess.
struct Match {
  PaddedText word;
  Style style = kDefaultStyle;
  bool wants_frames = false;
};

Problem read_match(const json::Members& job, Match& match);

// These append the fields of a result, each after a comma.

void write_result(const Game& game, Buffer& out);
void write_hint(const Player& player, Buffer& out);
void write_outcome(const Player& player, const Game& game, Buffer& out);
/// `game` and `art` are scratch.
void write_frames(PaddedText word, const Player& player, Game& game, Buffer& art, Buffer& out);

}  // namespace puzzlemill::hangman
