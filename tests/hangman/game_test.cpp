#include <rapidcheck.h>

#include "base/strings.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

std::string game(std::string_view word, std::string_view guesses) {
  return concat(R"({"word":")", word, R"(","guesses":")", guesses, "\"}");
}

// The examples of Code Golf Stack Exchange's "ASCII Hangman in Progress" (CC BY-SA).
TEST(Hangman, DrawsThePublishedExamples) {
  const auto art = [](std::string_view figure, std::string_view below) {
    return concat("  +---+\n  |   |\n", figure, "      |\n=========\n", below);
  };
  const std::string_view nobody = "      |\n      |\n      |\n";
  EXPECT_EQ(field(game("BOAT", "ATG"), "art"), art("  O   |\n      |\n      |\n", "_ _ A T\nG"));
  EXPECT_EQ(field(game("ZEPPELIN", ""), "art"), art(nobody, "_ _ _ _ _ _ _ _"));
  EXPECT_EQ(field(game("ZEPPELIN", "EATOLINSHR"), "art"),
            art("  O   |\n /|\\  |\n / \\  |\n", "_ E _ _ E L I N\nA T O S H R"));
  EXPECT_EQ(field(game("RHYTHM", "ABCDE"), "art"),
            art("  O   |\n /|\\  |\n /    |\n", "_ _ _ _ _ _\nA B C D E"));
  EXPECT_EQ(field(game("BOAT", "ATOB"), "art"), art(nobody, "B O A T"));
  EXPECT_EQ(field(game("AIRPLANE", "AJKEI"), "art"),
            art("  O   |\n  |   |\n      |\n", "A I _ _ _ A _ E\nJ K"));
}

TEST(Hangman, ResultsHaveTheDocumentedFields) {
  EXPECT_THAT(
      answer(game("boat", "atgg")),
      StartsWith(
          R"({"id":null,"type":"hangman","status":"playing","pattern":"__AT","wrong":"G","lives":5,"art":")"));
  EXPECT_EQ(field(R"({"word":"yo-yo 2","guesses":["y","O"]})", "status"), "won");
  EXPECT_EQ(field(game("cat", "bdefghb"), "status"), "lost");
}

TEST(Hangman, AnyScriptMatchesInEitherCase) {
  EXPECT_EQ(field(game("straße", "sẞ"), "pattern"), "S___ß_");
  EXPECT_EQ(field(game("σοφος", "Σ"), "pattern"), "Σ___Σ");
  EXPECT_EQ(field(game("e\u0301te", "é"), "pattern"), "É__");
  EXPECT_EQ(field(game("кот", "я, Я ю"), "wrong"), "ЯЮ");
}

TEST(Hangman, MistakesAreNamed) {
  EXPECT_EQ(error_of(game("cat", "bdefghc")),
            "game_over: line 1: 'C' was guessed after the game was lost");
  EXPECT_EQ(error_of(game("ox", "oxa")),
            "game_over: line 1: 'A' was guessed after the game was won");
  for (const std::string& job : {game("a_b", ""), game("", ""), game("12", ""), game("a", "1"),
                                 std::string(R"({"word":"a","guesses":[["a"]]})")}) {
    EXPECT_THAT(error_of(job), StartsWith("bad_field")) << job;
  }
}

TEST(Hangman, TheFastPathAgreesWithTheGeneralOne) {
  EXPECT_TRUE(rc::check([] {
    const auto letters = [](std::string_view from, int least, int most) {
      const auto size = *rc::gen::resize(100, rc::gen::inRange(least, most));
      return *rc::gen::container<std::string>(
          size, rc::gen::resize(100, rc::gen::elementOf(std::string(from))));
    };
    for (int round = 0; round < 10; ++round) {
      const std::string word = letters("abAz", 1, 19);
      const std::string guesses = letters("aBzcdefgHiy", 0, 14);
      // A comma among the guesses means nothing, but forces the general path, and
      // with it the writing of the result from its table.
      RC_ASSERT(answer(game(word, guesses)) == answer(game(word, guesses + ',')));
    }
  }));
}

}  // namespace
}  // namespace puzzlemill::test
