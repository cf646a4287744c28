#pragma once

#include <array>
#include <cstddef>

#include "base/pen.hpp"
#include "hangman/art.hpp"

namespace puzzlemill::json {

/// For each number of parts, the string of the art up to the spaced pattern.
inline constexpr auto kGallows = [] {
  std::array<Piece<79>, hangman::kLives + 1> pieces;
  for (std::size_t parts = 0; parts < pieces.size(); ++parts) {
    Piece<79>& piece = pieces[parts] += "\"";
    hangman::draw_gallows(parts, [&](char mark) {
      piece += mark == '\n' ? "\\n" : mark == '\\' ? "\\\\" : std::string_view(&mark, 1);
    });
  }
  return pieces;
}();

/// How many of the table's first fields write_plain_game() writes, and the most bytes that takes.
inline constexpr std::size_t kPlainGameFields = 5;
inline constexpr std::size_t kPlainGameBytes = 320;

/// A game takes so little time that going through its table of fields would add a tenth to it. So
/// a plain one is written from ready-made pieces, and a test holds those to the table.
inline void write_plain_game(const hangman::GameState& game, Pen& pen) {
  static constexpr auto kStatuses = [] {
    std::array<Piece<31>, hangman::kStatusNames.size()> pieces;
    for (std::size_t status = 0; status < pieces.size(); ++status)
      ((pieces[status] += R"(,"status":")") += hangman::kStatusNames[status]) += R"(","pattern":")";
    return pieces;
  }();

  pen.piece(kStatuses[game.status]);
  pen.text(game.pattern);
  pen.literal(R"(","wrong":")");
  pen.text(game.wrong);
  pen.literal(R"(","lives":)");
  pen.number(game.lives);
  pen.literal(R"(,"art":)");
  pen.piece(kGallows[game.parts]);
  pen.text(game.spaced_pattern);
  // Whether there was a miss is a coin toss, so the line break is taken back without a branch.
  pen.literal("\\n");
  pen = Pen(pen.at() - (game.misses == 0 ? 2 : 0));
  pen.text(game.spaced_wrong);
  pen.byte('"');
}

}  // namespace puzzlemill::json
