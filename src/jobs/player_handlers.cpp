#include "hangman/art.hpp"
#include "hangman/json.hpp"
#include "jobs/kind.hpp"
#include "text/printable.hpp"

namespace puzzlemill::jobs {
namespace {

static_assert(hangman::kStyleNames.size() <= Tally::kMostPlayers);

class HintHandler final : public Handler {
 public:
  explicit HintHandler(const Settings& settings) : player_(settings.lexicon()) {}

  Problem answer(const json::Members& job, Tally& /*tally*/) override {
    return hangman::give_hint(job, scratch_, player_);
  }
  void write_fields(Buffer& out) override { hangman::write_hint(player_, out); }
  void write_text(Buffer& out) override { out.print(hangman::describe_hint(player_), '\n'); }

 private:
  Buffer scratch_;
  hangman::Player player_;
};

class PlayHandler final : public Handler {
 public:
  explicit PlayHandler(const Settings& settings) : player_(settings.lexicon()) {}

  Problem answer(const json::Members& job, Tally& tally) override {
    if (auto problem = hangman::read_match(job, match_)) return problem;
    player_.play(match_.word, match_.style);
    if (auto problem = game_.play(match_.word, player_.guesses())) return problem;
    const auto style = static_cast<std::size_t>(match_.style);
    ++tally.games_by_player[style];
    tally.wins_by_player[style] += game_.status() == hangman::kWon ? 1 : 0;
    return {};
  }

  void write_fields(Buffer& out) override {
    hangman::write_outcome(player_, game_, out);
    if (match_.wants_frames) hangman::write_frames(match_.word, player_, game_, scratch_, out);
  }

  void write_text(Buffer& out) override {
    out.print(hangman::kStatusNames[game_.status()], " after guessing ",
              text::printable(player_.guesses()), '\n');
    const auto ends = player_.guess_ends();
    for (const std::size_t end : match_.wants_frames ? ends : ends.last(1)) {
      out.print(text::printable_lines(
                    hangman::art_of(match_.word, player_.guesses().slice(0, end), game_, scratch_)),
                '\n');
    }
  }

 private:
  hangman::Match match_;
  hangman::Player player_;
  hangman::Game game_;
  Buffer scratch_;
};

}  // namespace

std::unique_ptr<Handler> make_hint_handler(const Settings& settings) {
  return std::make_unique<HintHandler>(settings);
}

std::unique_ptr<Handler> make_play_handler(const Settings& settings) {
  return std::make_unique<PlayHandler>(settings);
}

}  // namespace puzzlemill::jobs
