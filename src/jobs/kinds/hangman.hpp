#pragma once

#include "hangman/game.hpp"
#include "jobs/handler.hpp"
#include "jobs/kinds/hangman_fields.hpp"

namespace puzzlemill::jobs {

class HangmanHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "hangman";

  struct Request {
    PaddedText word;
    hangman::GuessList guesses;
    hangman::Rules rules;
  };

  explicit HangmanHandler(const Settings& /*settings*/) {
    fields = {
        {.name = "word", .slot = &request.word, .implies_kind = true},
        {"guesses", field::Guesses{&request.guesses}},
    };
    add_rule_fields(request.rules, fields);
    result_fields = {
        {"status", field::Choice(&result.status, hangman::kStatusNames)},
        {"pattern", &result.pattern},
        {"wrong", &result.wrong},
        {"lives", &result.lives},
        {"art", field::Art{&result}},
        {"wrong_words", &result.wrong_words, &request.guesses.has_words},
    };
  }

  void clear() override {
    request.word = {};
    request.guesses.clear();
    request.rules = {};
  }

  Problem compute(const Needs& /*needs*/, Tally& /*tally*/) override {
    if (request.word.empty()) return bad_field("word is missing or empty");
    return game_.play(request.word, request.guesses, request.rules, result);
  }

  Request request;
  hangman::GameState result;

 private:
  hangman::Game game_;
};

}  // namespace puzzlemill::jobs
