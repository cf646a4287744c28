#pragma once

#include "hangman/game.hpp"
#include "jobs/handler.hpp"

namespace puzzlemill::jobs {

class HangmanHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "hangman";

  struct Request {
    PaddedText word;
    PaddedText guesses;
  };

  explicit HangmanHandler(const Settings& /*settings*/) {
    fields = {
        {.name = "word", .slot = &request.word, .implies_kind = true},
        {"guesses", field::Letters{&request.guesses}},
    };
    result_fields = {
        {"status", field::Choice(&result.status, hangman::kStatusNames)},
        {"pattern", &result.pattern},
        {"wrong", &result.wrong},
        {"lives", &result.lives},
        {"art", field::Art{&result}},
    };
  }

  void clear() override { request = {}; }

  Problem compute(const Needs& /*needs*/, Tally& /*tally*/) override {
    if (request.word.empty()) return bad_field("word is missing or empty");
    return game_.play(request.word, request.guesses, result);
  }

  Request request;
  hangman::GameState result;

 private:
  hangman::Game game_;
};

}  // namespace puzzlemill::jobs
