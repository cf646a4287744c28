#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "hangman/game.hpp"
#include "hangman/game_maker.hpp"
#include "hangman/player.hpp"
#include "wordsearch/generate/generator.hpp"

namespace puzzlemill::jobs {

enum class Mix : std::uint8_t { kWordSearch, kHangman, kMixed };
inline constexpr std::array<std::string_view, 3> kMixNames = {"wordsearch", "hangman", "mixed"};

/// Which jobs to make, prepared once for all threads.
struct JobRecipe {
  /// Hangman takes only the recipe's pool. An empty pool stands for the embedded word list.
  Problem prepare(wordsearch::generator::Recipe recipe);

  Mix mix = Mix::kWordSearch;
  std::uint64_t seed = 0;
  wordsearch::generator::Recipe given;
  wordsearch::generator::CompiledRecipe word_searches;  ///< It points to that.
  hangman::GameMaker games;
};

/// A view of a generated job. It lasts until its maker's next call.
struct MadeJob {
  struct Game {
    std::string_view word;
    std::string_view guesses;
  };
  struct Hint {
    std::string_view pattern;
    std::string_view wrong;
    hangman::Style style;
  };
  struct Play {
    std::string_view word;
    hangman::Style style;
  };
  /// It has the job's own seed and index.
  struct Story {};

  std::uint64_t seed = 0;
  std::uint64_t index = 0;
  std::variant<Story, Game, Hint, Play, const wordsearch::generator::Puzzle*> request;
};

/// Makes the numbered jobs of a recipe, each the same in every release. Each thread has its own.
class JobMaker {
 public:
  explicit JobMaker(const JobRecipe& recipe);

  Problem make(std::uint64_t index, MadeJob& job);

 private:
  Problem make_word_search(MadeJob& job);
  void make_game(Random& random, MadeJob& job);
  Problem make_hint(Random& random, MadeJob& job);
  void make_play(Random& random, MadeJob& job) const;

  const JobRecipe& recipe_;
  std::optional<wordsearch::generator::Generator> generator_;
  wordsearch::generator::Puzzle puzzle_;
  Buffer guesses_;
  hangman::Game game_;
};

}  // namespace puzzlemill::jobs
