#include "engine/single_puzzle.hpp"

#include "base/text_store.hpp"
#include "formats/hangman_report.hpp"
#include "hangman/art.hpp"
#include "jobs/handlers.hpp"
#include "jobs/kinds/hangman.hpp"
#include "jobs/kinds/hangman_hint.hpp"
#include "text/utf8.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::engine {
namespace {

struct KeptGuesses {
  Problem read(TypedGuesses typed, std::string_view name) {
    if (auto problem = check_utf8(typed.letters, name)) return problem;
    letters.append(typed.letters);
    list.letters = letters.view();
    for (const std::string& entry : typed.entries) {
      if (auto problem = check_utf8(entry, name)) return problem;
      list.add(texts.keep(entry), letters);
    }
    return {};
  }

  hangman::GuessList list;
  Buffer letters;
  TextStore texts;
};

}  // namespace

Problem check_utf8(std::string_view text, std::string_view name) {
  if (text::is_valid_utf8(text)) return {};
  return Problem(Code::kBadEncoding, "{} is not UTF-8", name);
}

Problem solve(std::span<const std::string> rows, std::span<const std::string> words,
              const wordsearch::Options& options,
              const std::function<void(const wordsearch::Solution&)>& take) {
  TextStore texts;
  wordsearch::Request request;
  for (const std::string& row : rows) {
    if (auto problem = check_utf8(row, "a row")) return problem;
    request.grid.add_string_row(texts.keep(row));
  }
  for (const std::string& word : words) {
    if (auto problem = check_utf8(word, "a word")) return problem;
    request.words.push_back(texts.keep(word));
  }
  request.has_words = true;
  request.options = options;
  wordsearch::Solver solver;
  wordsearch::Solution solution;
  if (auto problem = solver.solve(request, {}, solution)) return problem;
  take(solution);
  return {};
}

Problem play_hangman(std::string_view word, TypedGuesses guesses, const jobs::Settings& settings,
                     Game& game) {
  if (auto problem = check_utf8(word, "word")) return problem;
  jobs::HangmanHandler handler(settings);
  const jobs::Defaults defaults(handler.fields, settings);
  defaults.apply();
  KeptGuesses kept;
  if (auto problem = kept.read(guesses, "guesses")) return problem;
  hangman::Game rules;
  hangman::GameState state;
  if (auto problem = rules.play(Buffer(word).view(), kept.list, handler.request.rules, state))
    return problem;
  Buffer art;
  hangman::append_art(state, art);
  game = {state.status, std::string(state.pattern), std::string(state.wrong), state.lives,
          std::string(art.view())};
  return {};
}

Problem give_hint(std::string_view pattern, TypedGuesses wrong, const jobs::Settings& settings,
                  std::string& line) {
  if (auto problem = check_utf8(pattern, "pattern")) return problem;
  KeptGuesses kept;
  if (auto problem = kept.read(wrong, "wrong")) return problem;
  jobs::HangmanHintHandler hint(settings);
  const jobs::Defaults defaults(hint.fields, settings);
  defaults.apply();
  hint.request.pattern = kept.texts.keep(pattern);
  hint.request.wrong = kept.list;
  jobs::Tally unused;
  if (auto problem = hint.compute({}, unused)) return problem;
  Buffer report;
  formats::report_hint(hint.result, report);
  line = report.view();
  return {};
}

}  // namespace puzzlemill::engine
