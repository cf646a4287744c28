#include "engine/compare/sweep.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

class Compare : public testing::Test {
 protected:
  Compare() {
    shell("puzzlemill generate wordsearch --seed 1 -n 12 --size 8 --word-count 3 -o jobs");
  }

  Outcome compare(std::string_view rest) const {
    return shell(
        concat("set -o pipefail; puzzlemill compare --strategies auto --repeats 2 ", rest));
  }
  /// What is said of a solver that is this script.
  std::string complaint_about(std::string_view script, std::string_view flags = "") const {
    shell.write("solver", script);
    const Outcome outcome = compare(concat("jobs --program 'mine=bash solver' ", flags));
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.out, HasSubstr("\nauto ")) << "the others are still timed";
    EXPECT_THAT(outcome.out, testing::ContainsRegex("mine +failed"));
    return outcome.err;
  }

  const Shell shell;
};

TEST_F(Compare, TimesTheChosenStrategies) {
  const Outcome outcome = shell(
      "puzzlemill compare data/sample.ndjson --strategies lines,auto --repeats 1 --format ndjson "
      "--plot p.svg");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(split(outcome.out, '\n').size(), 3U);
  EXPECT_THAT(outcome.out,
              HasSubstr(R"("strategy":"lines","jobs":2,"cut_off":false,"matches":8,)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("low":null,"high":null,)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("tied_with_best":null,)"));
  EXPECT_THAT(outcome.err, HasSubstr("left out 2 jobs"));
  EXPECT_THAT(shell.read("p.svg"), StartsWith("<svg"));
}

TEST_F(Compare, ASweepHasEachPairOfValues) {
  EXPECT_EQ(compare("--sweep size=9,7 --sweep word-count=2,3 --sweep alphabet=40 --format ndjson "
                    "--plot p.svg | jq -c '[.size, .word_count, .length, .alphabet, .matches >= "
                    ".jobs * .word_count]' | xargs")
                .out,
            "[7,2,6,40,true] [7,3,6,40,true] [9,2,6,40,true] [9,3,6,40,true]\n");
  EXPECT_THAT(shell.read("p.svg"), HasSubstr(">word count 3, length 6, alphabet 40<"));
}

TEST_F(Compare, ASweepsPuzzlesNeverChange) {
  EXPECT_THAT(engine::SweepPoint({4, 2, 3, 26}).jobs(),
              StartsWith(R"({"id":1,"grid":["HIDQ","GBXR","NWWZ","DRML"],"words":["QXW","IXZ"]})"
                         "\n"
                         R"({"id":2,"grid":["FMSI","NWRU","EUYI","YWJU"],"words":["NEY","JUN"]})"));
}

TEST_F(Compare, AWrongSweepIsRefusedWithItsCause) {
  for (const auto& [flags, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--sweep side=8", "'side'"},
           {"--sweep size=8,x", "'x'"},
           {"--sweep size=8 --sweep size=9", "twice"},
           {"--sweep size=8 --sweep length=9", "does not fit"},
           {"--sweep size=8,9 --sweep length=2,3 --sweep alphabet=4,5", "not three"},
           {"jobs --sweep size=8", "either"},
           {"", "either"}}) {
    const Outcome outcome = compare(flags);
    EXPECT_EQ(outcome.status, 2) << flags;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Compare, GroupsGoByAFieldAndUsersTextStaysText) {
  shell(R"(jq -c '.level = [10, 9, "=a|<b>", null][input_line_number % 4]' jobs >levels)");
  EXPECT_EQ(compare("levels --by level --format csv | cut -d, -f1-3").out,
            "strategy,group,jobs\nauto,9,3\nauto,10,3\nauto,'=a|<b>,3\nauto,,3\n");
  EXPECT_THAT(compare("levels --by level --format markdown --plot p.svg").out,
              HasSubstr(R"(group =a\|\<b\>: 3 jobs with 9 matches)"));
  EXPECT_THAT(shell.read("p.svg"), HasSubstr("group =a|&lt;b&gt;"));
  EXPECT_THAT(compare("levels --by levle").err, HasSubstr("no word search has a field 'levle'"));
}

TEST_F(Compare, ARightProgramIsTimedWhateverItsOrder) {
  shell.write("solver",
              "puzzlemill run | jq -c '{words: .words | reverse | del(.[].matches[].dir)}'");
  EXPECT_EQ(compare("jobs --program 'mine=bash solver' --format ndjson | "
                    "jq -c '[.strategy, .matches, .whole_process, .peak_bytes > 0]' | sort")
                .out,
            "[\"auto\",36,true,true]\n[\"mine\",36,true,true]\n");
}

TEST_F(Compare, FlagsApplyOnceToTheJobsOfAProgram) {
  shell.write("own", R"({"cells":["ATXC","XXXX","XXXX"],"words":["cat"],"wrap":false})");
  const Outcome outcome = compare("own --field grid=cells --wrap --program 'mine=puzzlemill run'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("1 job with 0 matches"));
}

TEST_F(Compare, AWrongProgramIsNamedWithItsFirstBadJob) {
  for (const auto& [change, fault] : std::initializer_list<std::pair<const char*, const char*>>{
           {".words[0].matches = []", "lacks the match from ["},
           {".words[0].matches |= . + .", "wrong or a repeat"},
           {".words[0].matches[0].end[0] += 1", "wrong or a repeat"},
           {"del(.words[1])", "no entry for"},
           {".missing = 2", "its `missing` is '2', not 0"},
           {"empty", "it wrote 11 results for 12 jobs"},
           {"7", "is not a JSON object"}}) {
    const std::string said = complaint_about(
        concat(R"(puzzlemill run | jq -c 'if .id == "1-6" then )", change, " else . end'"));
    EXPECT_THAT(said, HasSubstr(R"(mine is wrong on the job of line 7 (id "1-6"): )"));
    EXPECT_THAT(said, HasSubstr(fault));
  }
}

TEST_F(Compare, ACrashOrAHangIsTracedToItsJobThoughNoResultCameOut) {
  const auto on_job = [](std::string_view deed) {
    return concat(R"(jobs=$(cat); if [[ $jobs == *'"1-6"'* ]]; then )", deed,
                  R"(; fi; puzzlemill run <<<"$jobs")");
  };
  EXPECT_THAT(complaint_about(on_job("echo oops >&2; exit 3")),
              HasSubstr(R"(exited with status 3 on the job of line 7 (id "1-6"); it said: oops)"));
  EXPECT_THAT(complaint_about(on_job("kill -KILL 0")),
              HasSubstr("crashed (Killed) on the job of line 7"));
  EXPECT_THAT(complaint_about(on_job("sleep 600"), "--time-limit 2"),
              HasSubstr("hung, or needs more than the --time-limit of 2 s, on the job of line 7"));
  EXPECT_THAT(complaint_about("true"), HasSubstr("ended without a result on the job of line 1"));
}

TEST_F(Compare, OnlyBeingSurelySlowerThanABaselineFails) {
  const auto against = [&](std::string_view rows) {
    shell.write("before", rows);
    return shell("puzzlemill compare jobs --strategies auto --baseline before --format ndjson");
  };
  // The second is a row of release 1.0, and the third has been through a spreadsheet.
  for (const char* slow : {R"({"strategy":"auto","jobs":12,"jobs_per_second":0.02,"low":0.01})",
                           R"({"strategy":"auto","jobs_per_second":0.02,"spread":0.1})",
                           "Monday\r\nStrategy;Jobs_per_second;low\r\n\r\nauto;0,02;0,01\r\n"}) {
    const Outcome outcome = against(slow);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(R"("ratio_to_baseline":0.0)"));
  }
  const Outcome fast = against(R"({"strategy":"auto","jobs_per_second":2e12,"low":1e12})");
  EXPECT_EQ(fast.status, 1);
  EXPECT_THAT(fast.err, HasSubstr("auto is surely slower than in the baseline"));
  EXPECT_EQ(against(R"({"strategy":"auto","jobs_per_second":2e12,"low":0.01})").status, 0);
  EXPECT_EQ(against(R"({"strategy":"auto","jobs_per_second":2e12,"repeats":1})").status, 0);
  EXPECT_EQ(
      against("strategy,jobs_per_second\nauto,2e12\nstrategy,jobs_per_second\nauto,0.1").status, 0);
  EXPECT_THAT(against(R"({"strategy":"auto","cells":2700,"jobs_per_second":1})").err,
              HasSubstr("its `cells` is 2700, but now it is 768"));

  EXPECT_THAT(against(R"({"strategy":"auto","jobs":5,"jobs_per_second":1})").err,
              HasSubstr("line 1 is about other jobs"));
  EXPECT_THAT(against(R"({"strategy":"trie","jobs_per_second":1})").err,
              HasSubstr("no row for 'auto'"));
  EXPECT_THAT(against("strategy,jobs_per_second\nauto,\"91,200\"").err, HasSubstr("'91,200'"));
  EXPECT_EQ(against(shell.read("jobs")).status, 2);
}

}  // namespace
}  // namespace puzzlemill::test
