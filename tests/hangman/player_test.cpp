#include "base/embedded.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

engine::Settings knowing(std::string_view words) {
  engine::Settings settings;
  settings.use_dictionary(std::string(words), 3);
  return settings;
}

std::string hint(std::string_view fields, std::string_view words) {
  const std::string job = concat(R"({"type":"hangman_hint",)", fields, '}');
  const engine::Settings settings = knowing(words);
  const std::string error = field(job, "error", settings);
  return !error.empty() ? error
                        : concat(field(job, "candidates", settings),
                                 field(job, "examples", settings), field(job, "guess", settings));
}

std::string games_of(std::string_view player) {
  std::string games;
  for_each_line(embedded::kWords, [&](std::string_view word) {
    games += concat(R"({"type":"hangman_play","word":")", word, R"(","player":")", player, "\"}\n");
  });
  return games;
}

TEST(Hint, CountsTheWordsThatFit) {
  constexpr std::string_view kWords =
      "Boat\nboat\ncoat\ngoat\nfoal\noboe\nsoap\nboa's\nboas\nooat\nroars\n";
  EXPECT_EQ(hint(R"("pattern":"_oA_","wrong":["g","L"])", kWords),
            R"(4["boat","coat","soap","boas"]B)");
  EXPECT_EQ(hint(R"("pattern":"_ O A _","wrong":"GL B")", kWords), R"(2["coat","soap"]C)");
  EXPECT_EQ(hint(R"("pattern":"Л__")", "лес\nЛук\nлис\n"), R"(3["лес","лук","лис"]С)");
  EXPECT_EQ(hint(R"("pattern":"___E")", "Maße\nMasse\n"), R"(1["maße"]A)");
}

TEST(Hint, PlayersDiffer) {
  // A is in every word and tells nothing; B splits them in three.
  constexpr std::string_view kWords = "abc\nadb\naef\nagh\n";
  EXPECT_THAT(hint(R"("pattern":"___")", kWords), EndsWith("]A"));
  EXPECT_THAT(hint(R"("pattern":"___","player":"entropy")", kWords), EndsWith("]B"));
  EXPECT_THAT(hint(R"("pattern":"_","player":"fixed","wrong":"a")", kWords), EndsWith("]B"));
}

TEST(Hint, WithoutCandidatesItGoesByNeighbours) {
  EXPECT_EQ(hint(R"("pattern":"Q_ICKLY")", "quit\nquay\ntree\neel\nbee\n"), "0[]U");
}

TEST(Hint, ImpossibleViewsAreRefused) {
  EXPECT_THAT(hint(R"("pattern":"_A","wrong":"a")", ""),
              HasSubstr("bad_field: line 1: 'A' is both"));
  EXPECT_THAT(hint(R"("pattern":"_A","wrong":"1")", ""), StartsWith("bad_field"));
  EXPECT_THAT(hint(R"("pattern":"_A","player":"best")", ""), HasSubstr("none of fixed, frequency"));
  EXPECT_THAT(hint(R"("pattern":"AA")", ""), StartsWith("game_over"));
  EXPECT_THAT(hint(R"("pattern":"_","wrong":"abcdef")", ""), StartsWith("game_over"));
}

TEST(Play, ReportsGuessesAndFrames) {
  const engine::Settings settings = knowing("ab\nac\n");
  constexpr std::string_view kJob = R"({"type":"hangman_play","word":"AC","frames":true})";
  EXPECT_THAT(answer(kJob, settings),
              HasSubstr(R"("guesses":"ABC","status":"won","misses":1,"frames":["  +---+)"));
  EXPECT_THAT(field(kJob, "frames", settings),
              testing::AllOf(HasSubstr(R"(\nA _",)"), HasSubstr(R"(\nA _\nB",)"),
                             EndsWith(R"(\nA C\nB"])")));
  EXPECT_EQ(field(R"({"type":"hangman_play","word":"да"})", "status"), "lost");
  EXPECT_THAT(error_of(R"({"type":"hangman_play","word":"12"})"), StartsWith("bad_field"));
  EXPECT_THAT(
      error_of(concat(R"({"type":"hangman_play","word":")", std::string(70'000, 'a'), "\"}")),
      StartsWith("too_large"));
}

TEST(Play, EachGuessIsTheHintForWhatWasOnShow) {
  for (const std::string player : {"fixed", "frequency", "entropy", "lookahead", "ngram"}) {
    for (const std::string word : {"jelly", "fox", "caterpillar", "syzygy", "ice-cream"}) {
      const std::string guesses = field(
          concat(R"({"type":"hangman_play","word":")", word, R"(","player":")", player, "\"}"),
          "guesses");
      for (std::size_t turn = 0; turn < guesses.size(); ++turn) {
        const std::string game =
            concat(R"({"word":")", word, R"(","guesses":")", guesses.substr(0, turn), "\"}");
        EXPECT_EQ(
            field(concat(R"({"type":"hangman_hint","pattern":")", field(game, "pattern"),
                         R"(","wrong":")", field(game, "wrong"), R"(","player":")", player, "\"}"),
                  "guess"),
            guesses.substr(turn, 1))
            << player << ' ' << word;
      }
    }
  }
}

TEST(Play, LookingAheadWinsMoreWhateverTheThreads) {
  const auto wins = [](std::string_view player) {
    const std::string results = answer(games_of(player), knowing(embedded::kWords), 4);
    EXPECT_TRUE(results == answer(games_of(player), knowing(embedded::kWords), 1));
    return std::ranges::count_if(split(results, '\n'), [](std::string_view line) {
      return line.find("\"won\"") != std::string_view::npos;
    });
  };
  EXPECT_GT(wins("lookahead"), wins("frequency"));
  EXPECT_GT(wins("entropy"), 3 * wins("fixed"));
}

TEST(Play, ContextsWinMoreOfTheWordsThatAreNotKnown) {
  std::string known;
  std::string games;
  std::size_t count = 0;
  for_each_line(embedded::kWords, [&](std::string_view word) {
    const bool is_played = ++count % 6 == 0;
    (is_played ? games : known) +=
        is_played ? concat(R"({"word":")", word, "\"}\n") : concat(word, '\n');
  });
  const auto wins = [&](std::string_view player) {
    engine::Settings settings = knowing(known);
    settings.set_type("hangman_play");
    settings.set_flag("--player", player);
    const std::string results = answer(games, settings, 4);
    EXPECT_TRUE(results == answer(games, settings, 1));
    return std::ranges::count_if(split(results, '\n'), [](std::string_view line) {
      return line.find("\"won\"") != std::string_view::npos;
    });
  };
  EXPECT_GT(4 * wins("ngram"), 5 * wins("frequency"));
  EXPECT_THAT(hint(R"("pattern":"BR_NG","player":"ngram")", "ring\nsing\nbang\nthing"), "0[]I");
}

TEST(Play, StatisticsGiveWinRates) {
  const Shell shell;
  shell.write("games", R"({"type":"hangman_play","word":"elephant"})"
                       "\n"
                       R"({"type":"hangman_play","word":"да"})");
  EXPECT_THAT(shell("puzzlemill run games --stats").err,
              testing::ContainsRegex("games won by frequency +50.00% .1 of 2."));
}

}  // namespace
}  // namespace puzzlemill::test
