#pragma once

#include <optional>

#include "hangman/game_runner.hpp"
#include "jobs/handler.hpp"
#include "jobs/kinds/hangman_fields.hpp"

namespace puzzlemill::jobs {

class HangmanPlayHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "hangman_play";

  explicit HangmanPlayHandler(const Settings& settings) : settings_(settings) {
    fields = {
        {"word", &request.word},
        player_field(request.style),
        {"frames", &request.wants_frames},
    };
    add_rule_fields(request.rules, fields);
    result_fields = {
        {"guesses", &result.guesses},
        {"status", field::Choice(&result.end.status, hangman::kStatusNames)},
        {"misses", &result.end.misses},
        {"frames", &result.frames, &request.wants_frames},
    };
  }

  void clear() override { request = {}; }

  Problem compute(const Needs& /*needs*/, Tally& tally) override {
    static_assert(hangman::kStyleNames.size() <= Tally::kMostPlayers);
    if (request.word.empty()) return bad_field("word is missing or empty");
    if (auto problem = runner_.play(request, player_for(request.rules, settings_, player_), result))
      return problem;
    const auto style = static_cast<std::size_t>(request.style);
    ++tally.games_by_player[style];
    tally.wins_by_player[style] += result.end.status == hangman::kWon ? 1 : 0;
    return {};
  }

  hangman::PlayRequest request;
  hangman::PlayedGame result;

 private:
  const Settings& settings_;
  std::optional<hangman::Player> player_;
  hangman::GameRunner runner_;
};

}  // namespace puzzlemill::jobs
