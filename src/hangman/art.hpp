#pragma once

#include <cstddef>
#include <string_view>

#include "base/buffer.hpp"
#include "hangman/game.hpp"

namespace puzzlemill::hangman {

/// Calls `put` with each character of the gallows with so many parts, line breaks included.
template <class Put>
constexpr void draw_gallows(std::size_t parts, Put put) {
  constexpr std::string_view kFrame =
      "  +---+\n"
      "  |   |\n"
      "  1   |\n"
      " 324  |\n"
      " 5 6  |\n"
      "      |\n"
      "=========\n";
  constexpr std::string_view kParts = R"(O|/\/\)";
  for (const char mark : kFrame) {
    const auto part = static_cast<std::size_t>(mark - '1');
    put(part >= kLives ? mark : part < parts ? kParts[part] : ' ');
  }
}

/// The gallows, the pattern and the wrong letters, without a final line break.
inline void append_art(const GameState& game, Buffer& out) {
  draw_gallows(game.parts, [&](char mark) { out.append(mark); });
  out.append(game.spaced_pattern);
  if (game.misses > 0) out.print('\n', game.spaced_wrong);
}

}  // namespace puzzlemill::hangman
