#include "cli/command.hpp"
#include "cli/console.hpp"
#include "hangman/art.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

int run(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands) {
    if (!text::is_valid_utf8(operand)) throw UsageError(text::quoted(operand), " is not UTF-8");
  }
  const Buffer word(arguments.operands[0]);
  const Buffer guesses(arguments.operands.size() > 1 ? arguments.operands[1] : "");
  hangman::Game game;
  if (const auto problem = game.play(word.view(), guesses.view())) {
    say(concat(name_of(problem.code()), ": ", problem.cause()));
    return kSomeJobFailed;
  }
  Buffer art;
  hangman::append_art(game, art);
  print(text::printable_lines(art.view()) + '\n');
  return kSucceeded;
}

}  // namespace

Command hangman_command() {
  return {"hangman",
          "Draw a game of hangman after some guesses",
          "WORD [GUESSES]",
          1,
          2,
          {},
          "  puzzlemill hangman BOAT ATG\n"
          "  puzzlemill hangman 'ice cream' e,a,x",
          run};
}

}  // namespace puzzlemill::cli
