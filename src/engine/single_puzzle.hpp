#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/problem.hpp"
#include "engine/settings.hpp"
#include "hangman/game.hpp"
#include "wordsearch/model/options.hpp"
#include "wordsearch/model/solution.hpp"

// One puzzle or game at a time, from a caller's own strings. Those are checked for UTF-8.
namespace puzzlemill::engine {

/// A `bad_encoding` that says what the text is, unless it is UTF-8.
Problem check_utf8(std::string_view text, std::string_view name);

/// Hands the solution to `take`, which must copy what it wants.
Problem solve(std::span<const std::string> rows, std::span<const std::string> words,
              const wordsearch::Options& options,
              const std::function<void(const wordsearch::Solution&)>& take);

using GameStatus = hangman::Status;

struct Game {
  GameStatus status = GameStatus::kPlaying;
  std::string pattern;
  std::string wrong;
  std::uint64_t lives = 0;
  std::string art;
};

/// Some letters, and then entries that are each a letter or a whole word.
struct TypedGuesses {
  std::string_view letters;
  std::span<const std::string> entries = {};
};

/// The settings give the rules.
Problem play_hangman(std::string_view word, TypedGuesses guesses, const jobs::Settings& settings,
                     Game& game);

/// A player's next guess and the words that fit, as a line for people.
Problem give_hint(std::string_view pattern, TypedGuesses wrong, const jobs::Settings& settings,
                  std::string& line);

}  // namespace puzzlemill::engine
