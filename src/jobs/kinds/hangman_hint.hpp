#pragma once

#include <optional>

#include "hangman/player.hpp"
#include "jobs/handler.hpp"
#include "jobs/kinds/hangman_fields.hpp"

namespace puzzlemill::jobs {

class HangmanHintHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "hangman_hint";

  explicit HangmanHintHandler(const Settings& settings) : settings_(settings) {
    fields = {
        {"pattern", &request.pattern},
        {"wrong", field::Guesses{&request.wrong}},
        {"wrong_words", &request.wrong_words},
        player_field(request.style),
    };
    add_rule_fields(request.rules, fields);
    result_fields = {
        {"candidates", &result.candidates},
        {"examples", &result.examples},
        {"guess", &result.guess},
    };
  }

  void clear() override { request = {}; }

  Problem compute(const Needs& /*needs*/, Tally& /*tally*/) override {
    if (request.pattern.empty()) return bad_field("pattern is missing or empty");
    return player_for(request.rules, settings_, player_).hint(request, result);
  }

  hangman::HintRequest request;
  hangman::Hint result;

 private:
  const Settings& settings_;
  std::optional<hangman::Player> player_;
};

}  // namespace puzzlemill::jobs
