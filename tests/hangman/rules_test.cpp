#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

std::string game(std::string_view fields) {
  const std::string job = concat('{', fields, '}');
  const std::string error = error_of(job);
  return !error.empty() ? error
                        : concat(field(job, "status"), ' ', field(job, "pattern"), ' ',
                                 field(job, "wrong"), ' ', field(job, "lives"));
}

TEST(Rules, MaxMissesSetsTheLivesAndTheFigure) {
  EXPECT_EQ(game(R"("word":"boat","guesses":"zxqwey","max_misses":10)"), "playing ____ ZXQWEY 4");
  EXPECT_EQ(game(R"("word":"boat","guesses":"zxqweyuik","max_misses":9)"), "lost ____ ZXQWEYUIK 0");
  EXPECT_EQ(game(R"("word":"boat","guesses":"oz","max_misses":1)"), "lost _O__ Z 0");
  EXPECT_THAT(game(R"("word":"boat","guesses":"zo","max_misses":1)"), StartsWith("game_over"));
  for (const char* bad : {"0", "101", "\"6\""})
    EXPECT_THAT(game(concat(R"("word":"a","max_misses":)", bad)), HasSubstr("from 1 to 100"));
  // Six of ten misses are three parts, and one is none.
  EXPECT_THAT(field(R"({"word":"boat","guesses":"zxqwey","max_misses":10})", "art"),
              HasSubstr("  O   |\n /|   |\n      |"));
  EXPECT_THAT(field(R"({"word":"boat","guesses":"z","max_misses":10})", "art"),
              testing::AllOf(Not(HasSubstr("O")), EndsWith("\nZ")));
}

TEST(Rules, AnEntryOfSeveralLettersGuessesTheWord) {
  EXPECT_EQ(game(R"("word":"ice cream","guesses":["x","Icecream"])"), "won ICE CREAM X 5");
  EXPECT_EQ(game(R"("word":"ox","guesses":["o","x","ox"])"), "won OX  6");
  constexpr std::string_view kTwice = R"({"word":"boat","guesses":["goat","a","GOAT","z","coat"]})";
  EXPECT_THAT(answer(kTwice), HasSubstr(R"("pattern":"__A_","wrong":"Z","lives":3,)"));
  EXPECT_THAT(answer(kTwice), HasSubstr(R"(\nZ GOAT COAT","wrong_words":["GOAT","COAT"],)"));
  EXPECT_EQ(answer(answer(kTwice, {}, 1, "jobs")), answer(kTwice));
  EXPECT_THAT(answer(R"({"word":"boat","guesses":["a"]})"), Not(HasSubstr("wrong_words")));
  EXPECT_THAT(game(R"("word":"boat","guesses":["boat","b"])"), StartsWith("game_over"));
  EXPECT_THAT(game(R"("word":"boat","guesses":["z","boat"],"max_misses":1)"),
              StartsWith("game_over"));
  EXPECT_THAT(game(R"("word":"boat","guesses":["12"])"), StartsWith("bad_field"));
}

TEST(Rules, AccentsAndLanguagesDecideWhatALetterReveals) {
  EXPECT_EQ(game(R"("word":"étage","guesses":"eö","ignore_accents":true)"), "playing É___E Ö 5");
  EXPECT_EQ(game(R"("word":"été","guesses":["ETE"],"ignore_accents":true)"), "won ÉTÉ  6");
  EXPECT_EQ(game(R"("word":"kısmi","guesses":"i","language":"tr")"), "playing ____İ  6");
  EXPECT_EQ(game(R"("word":"KISMI","guesses":"i","language":"tr")"), "playing _____ İ 5");
  EXPECT_EQ(game(R"("word":"kısmi","guesses":"i","language":"Turkish please")"),
            "playing _I__I  6");
  EXPECT_EQ(game(R"("word":"ηχηρή","guesses":"η","language":"el")"), "playing Η_Η_Η  6");
  EXPECT_EQ(game(R"("word":"מים","guesses":"מ","language":"he")"), "playing מ_ם  6");
}

TEST(Rules, TheFlagForAccentsNeedsAType) {
  const Shell shell;
  shell.write("game", R"({"word":"été","guesses":"e"})");
  EXPECT_THAT(shell("puzzlemill run game --ignore-accents").out, HasSubstr("\"___\""));
  EXPECT_THAT(shell("puzzlemill run game --ignore-accents --type hangman").out,
              HasSubstr("\"É_É\""));
  EXPECT_THAT(shell("puzzlemill hangman été e ate z --ignore-accents --max-misses 12").out,
              EndsWith("  O   |\n      |\n      |\n      |\n=========\nÉ _ É\nZ ATE\n"));
}

TEST(Rules, HintsAndPlaysFollowThem) {
  engine::Settings settings;
  settings.use_dictionary("boat\ncoat\ngoat\ncafé\nılık\nilik");
  const auto result = [&](std::string_view kind, std::string_view fields) {
    return answer(concat(R"({"type":"hangman_)", kind, "\",", fields, '}'), settings);
  };
  EXPECT_THAT(result("hint", R"("pattern":"_OAT","wrong":["g","boat"])"),
              HasSubstr(R"(["coat"],"guess":"C")"));
  EXPECT_THAT(
      result("hint", R"("pattern":"_OAT","wrong_words":["BOAT"],"wrong":"g","max_misses":2)"),
      HasSubstr("game_over"));
  EXPECT_THAT(result("hint", R"("pattern":"_OAT","wrong":"bdefhij","max_misses":8)"),
              HasSubstr(R"(["coat","goat"])"));
  EXPECT_THAT(result("hint", R"("pattern":"CAF_","ignore_accents":true)"),
              HasSubstr(R"(["café"],"guess":"E")"));
  EXPECT_THAT(result("hint", R"("pattern":"_L_K","wrong":"ı","language":"tr")"),
              HasSubstr(R"(["ilik"],"guess":"İ")"));
  EXPECT_THAT(result("play", R"("word":"jazzy","max_misses":26)"), HasSubstr(R"("won")"));
  EXPECT_THAT(result("play", R"("word":"jazzy","max_misses":2)"),
              HasSubstr(R"("lost","misses":2)"));
  EXPECT_THAT(result("play", R"("word":"cöat","ignore_accents":true)"), HasSubstr(R"("won")"));
}

}  // namespace
}  // namespace puzzlemill::test
