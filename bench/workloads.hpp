#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace puzzlemill::bench {

/// Square puzzles of random letters. Their words are read off the grid, so each is there.
struct Recipe {
  int side = 15;
  std::size_t words = 20;
  std::size_t shortest = 4;
  std::size_t longest = 10;
  std::size_t alphabet = 26;
  bool count = false;
  bool cyrillic = false;
  bool spaced = false;
};

/// As NDJSON: enough different jobs that a branch predictor cannot learn them.
std::string puzzle_jobs(const Recipe& recipe);
std::string hangman_jobs();
std::string story_jobs();
/// A game for each embedded word.
std::string play_jobs(std::string_view player);

}  // namespace puzzlemill::bench
