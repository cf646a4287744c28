#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Gate, FailsOnlyTheFlawsAskedForAndKeepsTheResult) {
  const std::string_view job =
      R"({"grid":["AXA"],"words":["a","b"],"count":true,"answers":{"x":[[1,1],[1,1]]}})";
  const std::string plain = answer(job);
  for (const auto& [flaws, cause] :
       {std::pair("missing", "missing 'b'"),
        {"wrong_answer, repeated", "repeated 'a'; a wrong answer for 'x'"}}) {
    engine::Settings settings;
    settings.fail_on(flaws);
    EXPECT_EQ(answer(job, settings),
              concat(plain.substr(0, plain.size() - 3), "flawed: line 1: ", cause, "\"}\n"));
    EXPECT_THAT(answer(job, settings, 1, "svg"), HasSubstr(">X</text>"));
    EXPECT_EQ(field(R"({"grid":["A"],"words":["a"]})", "error", settings), "");
  }
}

TEST(Gate, RejectsAreTheFailedJobsAsTheyCame) {
  const Shell shell;
  shell.write("lines", "oops\r\n{\"word\": \"a\"}\n{\"grid\": 7}");
  shell.write("array", "[{\"word\":\"a\"},\r\n {\r\n  \"word\": 1\r\n }]");
  EXPECT_EQ(shell("puzzlemill run lines array --rejects r.gz >/dev/null; zcat r.gz").out,
            "oops\r\n{\"grid\": 7}\n{ \"word\": 1 }\n");
  EXPECT_EQ(
      shell(R"(echo old >r; echo '{"word":"a"}' | puzzlemill run --rejects r >/dev/null; cat r)")
          .out,
      "");
  EXPECT_THAT(shell("puzzlemill run lines --rejects lines").err, HasSubstr("also an input"));
}

TEST(Gate, AResumedRunHasAllItsRejectsAndNoticesAnotherGate) {
  const Shell shell;
  const Outcome outcome = shell(R"(
    for n in $(seq 300); do cat data/bank.ndjson; done >bank
    puzzlemill run bank --fail-on missing --rejects whole -o all
    head -c 100000 all >out; puzzlemill run bank --fail-on missing --rejects some -o out --resume
    cmp all out && cmp whole some && wc -l <some
    puzzlemill run bank --fail-on repeated --rejects some -o out --resume; echo $?; cmp whole some)");
  EXPECT_EQ(outcome.out, "600\n2\n");
}

TEST(Gate, SaysIfItFoundNoKeyToCheck) {
  EXPECT_THAT(
      Shell()("puzzlemill run data/bank.ndjson --fail-on wrong_answer --field answers=kye").err,
      HasSubstr("checked no answer"));
}

TEST(Gate, StrictNamesAFieldThatNothingReads) {
  engine::Settings settings;
  settings.fields.is_strict = true;
  settings.keep_field("level=meta.level");
  settings.map_field("words", "list");
  for (const auto& [job, error] : {
           std::pair(R"({"Grid":["A"],"ID":1,"list":["a"],"meta":{},"changes":[],"gone":null})",
                     ""),
           {R"({"word":"a","lives":3})",
            "bad_field: line 1: a hangman job has no field 'lives' (--keep allows one)"},
           {R"({"type":"wordsearch","gird":["A"]})",
            "bad_field: line 1: a wordsearch job has no field 'gird'; did you mean 'grid'?"},
           {R"({"word":"a","Guesses":7})",
            "bad_field: line 1: a hangman job has no field 'Guesses'; did you mean 'guesses'?"},
       })
    EXPECT_EQ(field(job, "error", settings), error);
}

TEST(Gate, TypeIsForJobsThatHaveNone) {
  engine::Settings settings;
  settings.set_type("hangman_play");
  EXPECT_EQ(field(R"({"Word":"boat"})", "status", settings),
            field(R"({"type":"hangman_play","word":"boat"})", "status"));
  EXPECT_EQ(field(R"({"type":"wordsearch","Grid":["A"],"words":["b"]})", "missing", settings), "1");
}

TEST(Gate, AnUnknownFieldNameGetsAWarning) {
  engine::Settings settings;
  EXPECT_EQ(settings.map_field("wordlist", "list"), "");
  EXPECT_THAT(settings.map_field("wrods", "list"), HasSubstr("did you mean 'words'?"));
  EXPECT_THAT(settings.map_field("key", "answers"), HasSubstr("did you mean answers=key?"));
}

TEST(Keep, FailsOnlyAJobWhoseOwnResultHasTheName) {
  engine::Settings settings;
  for (const char* name : {"seed", "leftover", "old=id"}) settings.keep_field(name);
  EXPECT_THAT(answer(R"({"id":1,"grid":["A"],"words":[],"seed":3})", settings),
              EndsWith("\"seed\":3,\"leftover\":null,\"old\":1,\"error\":\"\"}\n"));
  EXPECT_THAT(field(R"({"type":"story"})", "error", settings), HasSubstr("--keep my_seed=seed"));
  EXPECT_THAT(field(R"({"grid":["A"],"words":[],"leftover":true})", "error", settings),
              HasSubstr("its own leftover"));
}

TEST(Statistics, SumUpTheMeasuresOfAllThreads) {
  const Outcome outcome = Shell()(
      R"(for n in $(seq 100); do cat data/bank.ndjson; done | puzzlemill run --measures --stats -j 3)");
  for (const char* row :
       {"wrong answers                   200 of 1200\n", "duplicate puzzles               595\n",
        "  SW                            100 ##########\n", "  7                             0\n",
        "  30% to 39%                    300 #"})
    EXPECT_THAT(outcome.err, HasSubstr(row));
}

}  // namespace
}  // namespace puzzlemill::test
