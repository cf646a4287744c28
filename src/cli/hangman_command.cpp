#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "hangman/art.hpp"
#include "hangman/player.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

Problem give_hint(const Arguments& arguments, std::string_view pattern, std::string_view wrong) {
  const auto style = arguments.has("--player")
                         ? static_cast<hangman::Style>(index_among(
                               hangman::kStyleNames, arguments.text("--player"), "--player"))
                         : hangman::kDefaultStyle;
  const jobs::Settings settings = read_settings(arguments);
  hangman::Player player(settings.lexicon());
  if (auto problem = player.hint(pattern, wrong, style)) return problem;
  print(hangman::describe_hint(player) + '\n');
  return {};
}

Problem draw_game(const Arguments& arguments, PaddedText word, PaddedText guesses) {
  for (const std::string_view option : {"--player", "--dictionary"}) {
    if (arguments.has(option)) throw UsageError("{} applies only with --hint", option);
  }
  if (word.find('_') != PaddedText::npos)
    return bad_field("word may not hold '_'; for a hint at a pattern, add --hint");
  hangman::Game game;
  if (auto problem = game.play(word, guesses)) return problem;
  Buffer art;
  hangman::append_art(game, art);
  print(text::printable_lines(art.view()) + '\n');
  return {};
}

int run(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands) {
    if (!text::is_valid_utf8(operand)) throw UsageError("{} is not UTF-8", text::quoted(operand));
  }
  const Buffer word(arguments.operands[0]);
  const Buffer guesses(arguments.operands.size() > 1 ? arguments.operands[1] : "");
  const Problem problem = arguments.has("--hint")
                              ? give_hint(arguments, word.view(), guesses.view())
                              : draw_game(arguments, word.view(), guesses.view());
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
          {{"--hint", 0, "",
            "Suggest a guess: WORD has _ for hidden letters, GUESSES are the wrong ones"},
           {"--player", 0, "NAME", "Who hints: fixed, frequency (default), entropy or lookahead"},
           {"--dictionary", 0, "FILE", "The words that the player knows, one a line"}},
          "  puzzlemill hangman BOAT ATG\n"
          "  puzzlemill hangman 'ice cream' e,a,x\n"
          "  puzzlemill hangman --hint _OA_ GL --dictionary /usr/share/dict/words",
          run};
}

}  // namespace puzzlemill::cli
