#include "formats/drawing/subject.hpp"

#include <algorithm>
#include <unordered_map>

#include "jobs/kinds.hpp"
#include "jobs/kinds/hangman.hpp"
#include "jobs/kinds/hangman_hint.hpp"
#include "jobs/kinds/hangman_play.hpp"
#include "jobs/kinds/word_search.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/printable.hpp"
#include "wordsearch/generate/alphabets.hpp"

namespace puzzlemill::drawing {
namespace {

/// On one line.
std::string shown(std::string_view text) {
  std::string line(text::trim(text));
  std::ranges::replace_if(
      line, [](char byte) { return '\t' <= byte && byte <= '\r'; }, ' ');
  return text::printable(line);
}

/// The first few words tell the script.
void note_writing(std::string_view language, const std::vector<std::string>& words,
                  Subject& subject) {
  if (!language.empty() && text::Language::is_short_tag(language)) subject.language = language;
  subject.runs_leftwards =
      wordsearch::generator::writing_of(words, subject.language).runs_leftwards;
}

void take_word_search(const jobs::WordSearchHandler& puzzle, const jobs::Captions& captions,
                      std::size_t secret_count, Subject& subject) {
  constexpr std::size_t kTellingWords = 9;
  const wordsearch::Solution& solution = puzzle.result;
  subject.solution = &solution;
  subject.message = shown(captions.message);
  const std::size_t listed = solution.entries.size() - secret_count;
  const bool has_clues = puzzle.request.has_words && captions.clues.size() == listed;
  std::vector<std::string> first_words;
  for (std::size_t at = 0; at < solution.entries.size(); ++at) {
    const wordsearch::Entry& entry = solution.entries[at];
    subject.words.push_back({shown(solution.spellings[entry.word]),
                             has_clues && at < listed ? shown(captions.clues[at]) : "",
                             solution.matches_of(entry), at >= listed});
    if (at < kTellingWords) first_words.push_back(subject.words.back().spelling);
  }
  note_writing(puzzle.request.options.language, first_words, subject);
}

void take_game(const Subject::Game& game, const hangman::Rules& rules, Subject& subject) {
  subject.game = {game.parts, shown(game.pattern), shown(game.wrong), shown(game.word)};
  note_writing(rules.language, {game.word + game.pattern + game.wrong}, subject);
}

Subject::Game game_of(const hangman::GameState& state, std::string_view word) {
  return {state.parts, std::string(state.pattern), std::string(state.spaced_wrong),
          std::string(word)};
}

Subject::Game game_of(const hangman::HintRequest& request) {
  const text::Language language(request.rules.language);
  std::vector<std::string_view> guesses = request.wrong.entries();
  guesses.insert(guesses.end(), request.wrong_words.begin(), request.wrong_words.end());
  std::vector<std::string> wrong;
  for (const std::string_view guess : guesses) {
    std::string capitals = language.upper_case(guess);
    if (!text::folded(guess).empty() && std::ranges::count(wrong, capitals) == 0)
      wrong.push_back(std::move(capitals));
  }
  return {std::min(hangman::kLives, hangman::kLives * wrong.size() / request.rules.max_misses),
          language.upper_case(request.pattern), join(wrong, " "), ""};
}

}  // namespace

Problem subject_of(const jobs::Job& job, std::size_t secret_count, Subject& subject) {
  subject = {};
  subject.title = shown(job.captions->title.value_or(""));
  if (const auto* puzzle = dynamic_cast<const jobs::WordSearchHandler*>(job.handler)) {
    take_word_search(*puzzle, *job.captions, secret_count, subject);
  } else if (const auto* game = dynamic_cast<const jobs::HangmanHandler*>(job.handler)) {
    take_game(game_of(game->result, game->request.word), game->request.rules, subject);
  } else if (const auto* play = dynamic_cast<const jobs::HangmanPlayHandler*>(job.handler)) {
    take_game(game_of(play->result.end, play->request.word), play->request.rules, subject);
  } else if (const auto* hint = dynamic_cast<const jobs::HangmanHintHandler*>(job.handler)) {
    take_game(game_of(hint->request), hint->request.rules, subject);
  } else {
    return bad_field("only word searches and hangman games can be drawn, and this job is a {}",
                     jobs::kinds()[job.kind].name);
  }
  return {};
}

void keep_only_answers(const jobs::Job& job, Subject& subject) {
  const auto* puzzle = dynamic_cast<const jobs::WordSearchHandler*>(job.handler);
  if (puzzle == nullptr || !puzzle->request.has_answers || puzzle->result.repeated == 0) return;
  const wordsearch::Solution& solution = puzzle->result;
  std::unordered_multimap<std::string_view, const wordsearch::Answer*> answers;
  for (const wordsearch::Answer& answer : puzzle->request.answers)
    answers.emplace(answer.word, &answer);
  const auto base = static_cast<int>(puzzle->request.options.base);
  for (std::size_t at = 0; at < subject.words.size(); ++at) {
    const std::string_view spelling = solution.spellings[solution.entries[at].word];
    if (answers.count(spelling) != 1) continue;
    const wordsearch::Answer& answer = *answers.find(spelling)->second;
    auto& matches = subject.words[at].matches;
    const auto meant = std::ranges::find_if(matches, [&](const wordsearch::Match& match) {
      const auto start = solution.start_of(match).moved(wordsearch::kSouthEast, base);
      const auto end = solution.end_of(match).moved(wordsearch::kSouthEast, base);
      if (answer.direction) return start == answer.start && match.direction() == *answer.direction;
      return (start == answer.start && end == answer.end) ||
             (start == answer.end && end == answer.start);
    });
    if (meant != matches.end()) matches = {meant, 1};
  }
}

}  // namespace puzzlemill::drawing
