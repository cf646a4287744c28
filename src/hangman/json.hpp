#pragma once

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/game.hpp"
#include "json/value.hpp"

namespace puzzlemill::hangman {

/// Plays the game that a job describes. `scratch` holds guesses that come as an array.
Problem play_job(const json::Members& job, Buffer& scratch, Game& game);

/// Appends the fields of a result, each after a comma.
void write_result(const Game& game, Buffer& out);

}  // namespace puzzlemill::hangman
