#include "formats/hangman_report.hpp"

#include "hangman/art.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {

void draw_game(const hangman::GameState& game, Buffer& out) {
  Buffer art;
  hangman::append_art(game, art);
  out.print(text::printable_lines(art.view()), '\n');
}

void report_game(const hangman::GameState& game, Buffer& out) {
  out.format("{}, {} of {} lives left\n", hangman::kStatusNames[game.status], game.lives,
             game.lives + game.misses);
  draw_game(game, out);
}

void report_hint(const hangman::Hint& hint, Buffer& out) {
  out.append(hint.guess.empty() ? "No letter is left to guess."
                                : fmt::format("Guess {}.", text::printable(hint.guess)));
  if (hint.candidates == 0) return out.append(" No word of the dictionary fits.\n");
  out.format(" {} {}: {}{}\n", counted(hint.candidates, "word"),
             hint.candidates == 1 ? "fits" : "fit", join(hint.examples, ", ", text::printable),
             hint.candidates > hint.examples.size() ? ", ..." : "");
}

void report_played_game(const hangman::PlayedGame& played, Buffer& out) {
  out.format("{} after guessing {}\n", hangman::kStatusNames[played.end.status],
             text::printable(played.guesses));
  for (const std::string_view frame : played.frames) out.print(text::printable_lines(frame), '\n');
  if (played.frames.empty()) draw_game(played.end, out);
}

}  // namespace puzzlemill::formats
