#include <optional>
#include <puzzlemill/puzzlemill.hpp>
#include <tuple>

#include "api/checks.hpp"
#include "engine/single_puzzle.hpp"
#include "engine/stories.hpp"

namespace puzzlemill {
namespace {

wordsearch::Options options_of(const SearchOptions& given) {
  wordsearch::Options options = {.folding = {given.case_sensitive, given.ignore_accents},
                                 .wrap = given.wrap};
  if (!given.directions.empty()) options.directions = 0;
  for (const Direction direction : given.directions)
    options.directions |=
        wordsearch::only(wordsearch::kDirections.at(static_cast<std::size_t>(direction)));
  return options;
}

Place place_of(wordsearch::Square square) {
  return {static_cast<std::size_t>(square.row) + 1, static_cast<std::size_t>(square.col) + 1};
}

}  // namespace

std::vector<FoundWord> solve(const std::vector<std::string>& rows,
                             const std::vector<std::string>& words, const SearchOptions& options) {
  std::vector<FoundWord> found;
  const auto copy = [&](const wordsearch::Solution& solution) {
    for (const wordsearch::Entry& entry : solution.entries) {
      found.push_back({words[entry.word], {}});
      for (const wordsearch::Match& match : solution.matches_of(entry)) {
        found.back().matches.push_back({place_of(solution.start_of(match)),
                                        place_of(solution.end_of(match)),
                                        static_cast<Direction>(match.direction())});
      }
    }
  };
  api::check(engine::solve(rows, words, options_of(options), copy));
  return found;
}

static_assert(static_cast<int>(HangmanStatus::kLost) == engine::GameStatus::kLost);

HangmanState draw_hangman(std::string_view word, std::string_view guesses) {
  engine::Game game;
  api::check(engine::play_hangman(word, {guesses}, {}, game));
  return {static_cast<HangmanStatus>(game.status), game.pattern, game.wrong, game.lives, game.art};
}

std::string tell_story(std::uint64_t seed, std::uint64_t index, const StoryOptions& options) {
  // Loading a theme costs as much as many stories.
  thread_local std::optional<std::tuple<std::string, bool, bool>> loaded;
  thread_local engine::Stories stories;
  const auto wanted = std::tie(options.theme_json, options.distinct, options.agree);
  if (!loaded || *loaded != wanted) {
    loaded.reset();
    engine::Settings settings;
    if (options.distinct) settings.defaults["distinct"] = 1U;
    if (options.agree) settings.defaults["agree"] = 1U;
    api::check(stories.load(options.theme_json.empty() ? "{}" : options.theme_json, settings));
    loaded = wanted;
  }
  std::string text;
  api::check(stories.tell(seed, index, text));
  return text;
}

}  // namespace puzzlemill
