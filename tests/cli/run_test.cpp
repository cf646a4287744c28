#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Run, FailuresAreSummedUpWithTheirFiles) {
  const Shell shell;
  shell.write("b.ndjson", "{\"word\":\"A\"}\n\n{\n");
  const Outcome outcome = shell("puzzlemill run data/sample.ndjson b.ndjson -o out --stats");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(shell.read("out"), HasSubstr("bad_json: b.ndjson line 3: "));
  EXPECT_THAT(outcome.err, StartsWith("b.ndjson:3: bad_json: "));
  for (const char* line :
       {"1 of 6 jobs failed", "hangman +2\n", "bad_json +1\n", "missing word +1\n"}) {
    EXPECT_THAT(outcome.err, testing::ContainsRegex(line));
  }
}

TEST(Run, AnOpenPipeIsAnsweredAtOnce) {
  const Outcome outcome = Shell()(R"(for threads in 1 3; do
    coproc puzzlemill run -j $threads
    to=${COPROC[1]}
    for job in oops '{"word":"A"}' '{"word":"BB"}'; do
      echo "$job" >&"$to"; read -r -t 30 line <&"${COPROC[0]}" && echo "$line" || exit 9
    done
    exec {to}>&-; wait
  done)");
  const std::string replies = answer("oops\n{\"word\":\"A\"}\n{\"word\":\"BB\"}\n");
  EXPECT_THAT(replies, testing::AllOf(HasSubstr("bad_json"), HasSubstr(R"("pattern":"__")")));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, replies + replies);
}

TEST(Run, FailedOutputIsExitTwoAndNothingIsDestroyed) {
  const Shell shell;
  shell.write("own", "{\"word\":\"A\"}\n");
  for (const auto& [script, cause] :
       {std::pair("puzzlemill run own -o /dev/full", "No space"),
        {"ln -s own link; puzzlemill run own -o link", "also an input"},
        {"puzzlemill run <own >>own", "also an input"},
        {"puzzlemill run absent -o own", "absent: cannot open"},
        {"puzzlemill run data/sample.ndjson -j 0 -o own", "--threads takes"}}) {
    const Outcome outcome = shell(script);
    EXPECT_EQ(outcome.status, 2) << script;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(shell.read("own"), "{\"word\":\"A\"}\n");
  }
}

TEST(Run, AClosedPipeEndsItQuietly) {
  const Outcome outcome = Shell()(
      R"(yes '{"word":"A"}' 2>/dev/null | puzzlemill run | head -1; exit "${PIPESTATUS[1]}")");
  EXPECT_EQ(outcome.status, 141);
  EXPECT_EQ(outcome.err, "");
}

TEST(Run, FlagsSetDefaults) {
  EXPECT_THAT(
      Shell()(R"(echo '{"d":{"g":["aA"]},"t":1}' >j; printf 'A\n' >w
                         puzzlemill run --field grid=d.g --keep t j --base 0 --case-sensitive --directions s --dictionary w --min-length 1)")
          .out,
      HasSubstr(R"([{"start":[0,1],"end":[0,1],"dir":"S"}]}],"missing":0,"repeated":0,"t":1,)"));
}

TEST(Usage, MistakesAreExitTwoWithAHint) {
  const Shell shell;
  for (const auto& [words, hint] : {std::pair("rnu", "did you mean 'run'"),
                                    {"run --stratgy lines", "did you mean '--strategy'"},
                                    {"run --strategy bitbord", "did you mean 'bitboard'"},
                                    {"run -j -1", "--threads"},
                                    {"run --keep error", "--keep my_error=error"},
                                    {"run --keep a --keep a=b", "two fields the name 'a'"},
                                    {"run --fail-on mising", "did you mean 'missing'"},
                                    {"run --fail-on missing --format jobs", "solves nothing"},
                                    {"run --type hangmen", "did you mean 'hangman'"},
                                    {"run --rejects r.csv", "says csv"},
                                    {"run --rejects r -o ./r", "its own file"},
                                    {"hangman", "needs WORD"},
                                    {"story --seed 9007199254740992", "--seed takes"},
                                    {"", "Commands:"}}) {
    const Outcome outcome = shell(std::string("puzzlemill ") + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr(hint));
  }
  EXPECT_EQ(shell("puzzlemill run --help | grep '^[A-Z].*:$' | xargs").out,
            "Input: Output: Checking: Searching: Word searches: Word searches and hangman: "
            "Hangman: Stories: Running: Examples:\n");
}

TEST(Commands, HangmanPrintsTheArt) {
  EXPECT_EQ(Shell()("puzzlemill hangman BOAT ATG").out,
            field(R"({"word":"BOAT","guesses":"ATG"})", "art") + '\n');
  EXPECT_EQ(Shell()("puzzlemill hangman OX OXA").status, 1);
}

TEST(Commands, StoryTellsWhatTheJobDoes) {
  const Shell shell;
  const auto job = [](int index) {
    return concat(R"({"id":"7-)", index, R"(","type":"story","seed":7,"index":)", index, '}');
  };
  EXPECT_EQ(shell("puzzlemill story --seed 7 --start 4 -n 2").out,
            field(job(4), "text") + "\n\n" + field(job(5), "text") + '\n');
  EXPECT_EQ(shell("puzzlemill story --seed 7 --format ndjson").out, answer(job(0)));
  EXPECT_THAT(shell("puzzlemill story").err, HasSubstr("drew --seed "));
}

TEST(Commands, StoryRefusesWhatCannotBeDone) {
  const Shell shell;
  shell.write("few.json", R"({"refusals":0,"parts":["p"],"properties":["q"]})");
  shell.write("typo.json", R"({"thigns":["cat"]})");
  const Outcome outcome = shell("puzzlemill story --theme few.json -n 6");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("only 5 different stories"));
  EXPECT_THAT(shell("puzzlemill story --theme typo.json").err,
              HasSubstr("typo.json: a theme has no field 'thigns'; did you mean 'things'"));
}

}  // namespace
}  // namespace puzzlemill::test
