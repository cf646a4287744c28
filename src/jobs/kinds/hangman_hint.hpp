#pragma once

#include <optional>

#include "hangman/player.hpp"
#include "jobs/handler.hpp"

namespace puzzlemill::jobs {

inline Field player_field(hangman::Style& style) {
  return {"player", field::Choice(&style, hangman::kStyleNames),
          "Who guesses in hangman: fixed, frequency (default), entropy or lookahead"};
}

class HangmanHintHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "hangman_hint";

  explicit HangmanHintHandler(const Settings& settings) : settings_(settings) {
    fields = {
        {"pattern", &request.pattern},
        {"wrong", field::Letters{&request.wrong}},
        player_field(request.style),
    };
    result_fields = {
        {"candidates", &result.candidates},
        {"examples", &result.examples},
        {"guess", &result.guess},
    };
  }

  void clear() override { request = {}; }

  Problem compute(const Needs& /*needs*/, Tally& /*tally*/) override {
    if (request.pattern.empty()) return bad_field("pattern is missing or empty");
    if (!player_) player_.emplace(settings_.lexicon());
    return player_->hint(request, result);
  }

  hangman::HintRequest request;
  hangman::Hint result;

 private:
  const Settings& settings_;
  std::optional<hangman::Player> player_;
};

}  // namespace puzzlemill::jobs
