#pragma once

#include "base/buffer.hpp"
#include "hangman/game_runner.hpp"

// Hangman's results for people. Each appends whole lines that are safe on a terminal.
namespace puzzlemill::formats {

void draw_game(const hangman::GameState& game, Buffer& out);
void report_game(const hangman::GameState& game, Buffer& out);
void report_hint(const hangman::Hint& hint, Buffer& out);
void report_played_game(const hangman::PlayedGame& played, Buffer& out);

}  // namespace puzzlemill::formats
