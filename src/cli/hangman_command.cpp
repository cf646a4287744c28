#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "engine/single_puzzle.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

Options hint_options() {
  return all_of({options_of_kind("hangman_hint"),
                 {{"--dictionary", 0, "FILE", "A list of the words that the player knows"}}});
}

Problem give_hint(const Arguments& arguments, std::string_view pattern, std::string_view wrong) {
  std::string line;
  if (auto problem = engine::give_hint(pattern, wrong, read_settings(arguments), line))
    return problem;
  print(line);
  return {};
}

Problem draw_game(const Arguments& arguments, std::string_view word, std::string_view guesses) {
  for (const Option& option : hint_options()) {
    if (arguments.has(option.name)) throw UsageError("{} applies only with --hint", option.name);
  }
  if (word.find('_') != std::string_view::npos)
    return bad_field("word may not hold '_'; for a hint at a pattern, add --hint");
  engine::Game game;
  if (auto problem = engine::play_hangman(word, guesses, game)) return problem;
  print(text::printable_lines(game.art) + '\n');
  return {};
}

int run(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands) {
    if (!text::is_valid_utf8(operand)) throw UsageError("{} is not UTF-8", text::quoted(operand));
  }
  const std::string& word = arguments.operands[0];
  const std::string guesses = arguments.operands.size() > 1 ? arguments.operands[1] : "";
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
          "WORD [GUESSES]",
          1,
          2,
          all_of({{{"--hint", 0, "",
                    "Suggest a guess: WORD has _ for hidden letters, GUESSES are the wrong ones"}},
                  hint_options()}),
          "  puzzlemill hangman BOAT ATG\n"
          "  puzzlemill hangman 'ice cream' e,a,x\n"
          "  puzzlemill hangman --hint _OA_ GL --dictionary /usr/share/dict/words",
          run};
}

}  // namespace puzzlemill::cli
