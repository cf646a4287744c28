#include "jobs/job_maker.hpp"

#include "base/embedded.hpp"

namespace puzzlemill::jobs {
namespace {

hangman::Style any_style(Random& random) {
  // Not the table's size, which may grow.
  constexpr std::size_t kStyles = 4;
  return static_cast<hangman::Style>(random.below(kStyles));
}

}  // namespace

Problem JobRecipe::prepare(wordsearch::generator::Recipe recipe) {
  given = std::move(recipe);
  if (given.pool.empty())
    for_each_line(embedded::kWords, [&](std::string_view word) { given.pool.emplace_back(word); });
  if (mix != Mix::kWordSearch) {
    if (auto problem = games.learn(given.pool)) return problem;
  }
  return mix == Mix::kHangman ? Problem() : word_searches.compile(given);
}

JobMaker::JobMaker(const JobRecipe& recipe) : recipe_(recipe) {
  if (recipe.mix != Mix::kHangman) generator_.emplace(recipe.word_searches).begin();
}

Problem JobMaker::make(std::uint64_t index, MadeJob& job) {
  job.seed = recipe_.seed;
  job.index = index;
  if (recipe_.mix == Mix::kWordSearch) return make_word_search(job);
  Random random(~recipe_.seed, index);
  switch (recipe_.mix == Mix::kHangman ? 0 : random.below(8)) {
    case 0:
    case 1: make_game(random, job); return {};
    case 2: return make_hint(random, job);
    case 3: make_play(random, job); return {};
    case 4:
    case 5: job.request = MadeJob::Story(); return {};
    default: return make_word_search(job);
  }
}

Problem JobMaker::make_word_search(MadeJob& job) {
  job.request = &puzzle_;
  return generator_->make(job.seed, job.index, puzzle_);
}

void JobMaker::make_game(Random& random, MadeJob& job) {
  const std::string& word = recipe_.games.draw_word(random);
  recipe_.games.draw_guesses(word, true, random, guesses_);
  job.request = MadeJob::Game{word, guesses_.view()};
}

Problem JobMaker::make_hint(Random& random, MadeJob& job) {
  const Buffer word(recipe_.games.draw_word(random));
  recipe_.games.draw_guesses(word.view(), false, random, guesses_);
  hangman::GameState state;
  if (auto problem = game_.play(word.view(), {guesses_.view()}, {}, state)) return problem;
  job.request = MadeJob::Hint{state.pattern, state.wrong, any_style(random)};
  return {};
}

void JobMaker::make_play(Random& random, MadeJob& job) const {
  const std::string& word = recipe_.games.draw_word(random);
  job.request = MadeJob::Play{word, any_style(random)};
}

}  // namespace puzzlemill::jobs
