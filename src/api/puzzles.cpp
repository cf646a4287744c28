#include <puzzlemill/puzzlemill.hpp>
#include "api/checks.hpp"
#include "hangman/art.hpp"
#include "story/json.hpp"
#include "wordsearch/solver.hpp"

namespace puzzlemill {
namespace {

/// Copies texts into one buffer, which gives them the slack that the solver reads into.
std::vector<PaddedText> padded(const std::vector<std::string>& texts, std::string_view name,
                               Buffer& storage) {
  for (const std::string& text : texts) storage.append(api::checked_text(text, name));
  std::vector<PaddedText> views;
  views.reserve(texts.size());
  std::size_t start = 0;
  for (const std::string& text : texts) {
    views.push_back(storage.view().slice(start, text.size()));
    start += text.size();
  }
  return views;
}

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

void learn(const std::string& theme, story::ThemeFile& file, story::Teller& teller) {
  api::check(file.read(theme.empty() ? "{}" : theme));
  api::check(teller.learn(file.theme()));
}

}  // namespace

std::vector<FoundWord> solve(const std::vector<std::string>& rows,
                             const std::vector<std::string>& words, const SearchOptions& options) {
  Buffer row_texts;
  Buffer word_texts;
  wordsearch::Request request;
  for (const PaddedText row : padded(rows, "a row", row_texts)) request.grid.add_string_row(row);
  request.words = padded(words, "a word", word_texts);
  request.has_words = true;
  request.options = options_of(options);
  wordsearch::Solver solver;
  api::check(solver.solve(request));

  std::vector<FoundWord> found;
  for (const wordsearch::Entry& entry : solver.matches().entries()) {
    found.push_back({words[entry.word], {}});
    for (const wordsearch::Match& match : solver.matches().of(entry)) {
      found.back().matches.push_back({place_of(solver.shape().square(match.start())),
                                      place_of(solver.end_of(match)),
                                      static_cast<Direction>(match.direction())});
    }
  }
  return found;
}

static_assert(static_cast<int>(HangmanStatus::kLost) == hangman::kLost);

HangmanState draw_hangman(std::string_view word, std::string_view guesses) {
  hangman::Game game;
  api::check(game.play(Buffer(api::checked_text(word, "word")).view(),
                       Buffer(api::checked_text(guesses, "guesses")).view()));
  Buffer art;
  hangman::append_art(game, art);
  return {static_cast<HangmanStatus>(game.status()), std::string(game.pattern()),
          std::string(game.wrong()), hangman::kLives - game.misses(), std::string(art.view())};
}

std::string tell_story(std::uint64_t seed, std::uint64_t index, const StoryOptions& options) {
  // Learning a theme costs as much as many stories.
  thread_local std::optional<std::string> learned;
  thread_local story::ThemeFile file;
  thread_local story::Teller teller;
  if (learned != options.theme_json) {
    learned.reset();
    learn(options.theme_json, file, teller);
    learned = options.theme_json;
  }
  story::Plot plot = file.plot();
  plot.distinct |= options.distinct;
  plot.agree |= options.agree;
  if (seed > limits::kLargestSeed)
    api::check(bad_field("seed may be at most {}", limits::kLargestSeed));
  api::check(teller.tell_checked(plot, seed, index));
  return std::string(teller.text());
}

}  // namespace puzzlemill
