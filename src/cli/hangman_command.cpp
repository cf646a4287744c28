#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "engine/single_puzzle.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

Options hangman_options() {
  return all_of(
      {options_of_kind("hangman_hint"),
       titled("Hints",
              {{"--hint", 0, "",
                "Suggest a guess: WORD has _ for hidden letters, and all guesses were wrong"},
               {"--dictionary", 0, "FILE", "A list of the words that the player knows"}})});
}

engine::Settings settings_of(const Arguments& arguments) {
  engine::Settings settings = read_settings(arguments);
  settings.set_type("hangman");
  return settings;
}

Problem give_hint(const Arguments& arguments, std::string_view pattern,
                  engine::TypedGuesses wrong) {
  std::string line;
  if (auto problem = engine::give_hint(pattern, wrong, settings_of(arguments), line))
    return problem;
  print(line);
  return {};
}

Problem draw_game(const Arguments& arguments, std::string_view word, engine::TypedGuesses guesses) {
  for (const char* flag : {"--player", "--dictionary"}) {
    if (arguments.has(flag)) throw UsageError("{} applies only with --hint", flag);
  }
  if (word.find('_') != std::string_view::npos)
    return bad_field("word may not hold '_'; for a hint at a pattern, add --hint");
  engine::Game game;
  if (auto problem = engine::play_hangman(word, guesses, settings_of(arguments), game))
    return problem;
  print(text::printable_lines(game.art) + '\n');
  return {};
}

int run_hangman(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands) {
    if (!text::is_valid_utf8(operand)) throw UsageError("{} is not UTF-8", text::quoted(operand));
  }
  const std::string& word = arguments.operands[0];
  const auto rest = std::span(arguments.operands).subspan(1);
  const auto guesses =
      rest.empty() ? engine::TypedGuesses() : engine::TypedGuesses{rest[0], rest.subspan(1)};
  const Problem problem = arguments.has("--hint") ? give_hint(arguments, word, guesses)
                                                  : draw_game(arguments, word, guesses);
  if (!problem) return kSucceeded;
  say(fmt::format("{}: {}", name_of(problem.code()), problem.cause()));
  return kSomeJobFailed;
}

}  // namespace

Command hangman_command() {
  return {"hangman",
          "Draw a game of hangman after some guesses, or give a hint",
          "WORD [LETTERS [GUESS...]]",
          1,
          kAnyNumber,
          hangman_options(),
          "  puzzlemill hangman BOAT ATG\n"
          "  puzzlemill hangman 'ice cream' e,a,x\n"
          "  puzzlemill hangman BOAT EA GOAT T --max-misses 10\n"
          "  puzzlemill hangman --hint _OA_ GL --dictionary /usr/share/dict/words",
          run_hangman};
}

}  // namespace puzzlemill::cli
