#include <rapidcheck.h>

#include <regex>

#include "formats/json/write.hpp"
#include "io/source.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

constexpr std::string_view kPuzzle =
    R"("grid":["FOXQL","IRZJE","GKOVF","DNEWT","POTYU"],)"
    R"("words":["fox","fig","left","end","row","top","newt","owl"])";

std::string raw_job(std::string_view response, std::string_view puzzle = kPuzzle) {
  return concat(R"({"type":"wordsearch_grade",)", puzzle, R"(,"response":)", response, '}');
}

std::string job_of(std::string_view response, std::string_view puzzle = kPuzzle) {
  Buffer quoted;
  json::append_string(response, quoted);
  return raw_job(quoted.view(), puzzle);
}

std::string verdicts_in(std::string_view result) {
  constexpr std::string_view kName = R"("verdict":")";
  std::vector<std::string_view> verdicts;
  for (std::size_t at = 0; (at = result.find(kName)) != std::string::npos;) {
    result.remove_prefix(at + kName.size());
    verdicts.push_back(result.substr(0, result.find('"')));
  }
  return result.ends_with("\"error\":\"\"}\n") ? join(verdicts, " ") : std::string(result);
}

std::string verdicts(std::string_view response, std::string_view puzzle = kPuzzle) {
  return verdicts_in(answer(job_of(response, puzzle)));
}

TEST(Grade, EachCaseGetsItsVerdictsWithEitherLineEnd) {
  const std::string text =
      io::read_all(*io::open_file(PUZZLEMILL_SOURCE_DIR "/tests/wordsearch/grade/responses.cases"));
  std::vector<std::pair<std::string, std::string>> cases;
  for_each_line(text, [&](std::string_view line) {
    if (line.starts_with("===")) {
      cases.emplace_back(line.substr(std::min<std::size_t>(line.size(), 4)), "");
    } else if (!cases.empty()) {
      cases.back().second += concat(line, '\n');
    }
  });
  ASSERT_GT(cases.size(), 80U);
  for (const auto& [wanted, response] : cases) {
    EXPECT_EQ(verdicts(response), wanted) << response;
    EXPECT_EQ(verdicts(std::regex_replace(response, std::regex("\n"), "\r\n")), wanted) << response;
  }
}

TEST(Grade, TheScoreIsTheHarmonicMean) {
  EXPECT_EQ(answer(job_of("fox (1,1) east; FIG (1,1) to (3,1); DOG (0,2) up")),
            R"({"id":null,"type":"wordsearch_grade","claims":[)"
            R"({"word":"fox","start":[1,1],"end":[1,3],"verdict":"right"},)"
            R"({"word":"fig","start":[1,1],"end":[3,1],"verdict":"right"},)"
            R"({"word":"DOG","start":[0,2],"end":[-2,2],"verdict":"unlisted"}],)"
            R"("precision":0.666667,"recall":0.285714,"score":0.4,"error":""})"
            "\n");
  constexpr std::string_view kNoneThere = R"("grid":["AB"],"words":["ox"])";
  EXPECT_THAT(answer(job_of("None is there.", kNoneThere)),
              HasSubstr(R"(:1.0,"recall":1.0,"score":1.0,)"));
  EXPECT_THAT(answer(job_of("ox 1,1 1,2", kNoneThere)),
              HasSubstr(R"(:0.0,"recall":0.0,"score":0.0,)"));
  // Entries that fold alike are one word, and any of a word's places is right.
  EXPECT_THAT(answer(job_of("OX (2,2) W", R"("grid":["OX","XO"],"words":["ox","Ox"])")),
              HasSubstr(R"("score":1.0,)"));
}

TEST(Grade, TheOptionsOfAWordSearchApply) {
  EXPECT_EQ(
      verdicts("ab (0,0) E\ncd (2,1) E", R"("grid":["AB","CD"],"words":["ab","cd"],"base":0)"),
      "right other_base");
  EXPECT_EQ(verdicts("ba (1,2) to (1,1)", R"("grid":["AB"],"words":["ba"],"directions":["E"])"),
            "wrong");
  EXPECT_EQ(verdicts("cab (1,3), (1,1), (1,2)", R"("grid":["ABCX"],"words":["cab"],"wrap":true)"),
            "wrong");
  EXPECT_EQ(verdicts("[1 4 1 2]", R"("grid":["ABXC"],"words":["cab"],"wrap":true)"), "right");
  EXPECT_EQ(verdicts("cab (1,4), (1,1), (1,2)", R"("grid":["ABXC"],"words":["cab"],"wrap":true)"),
            "right");
  EXPECT_EQ(verdicts("ETE (1,1) E", R"("grid":["ETE"],"words":["été"],"ignore_accents":true)"),
            "right");
  EXPECT_EQ(verdicts("AB (1,1) E", R"("grid":["ab"],"words":["ab"],"case_sensitive":true)"),
            "unlisted");
  EXPECT_THAT(
      answer(job_of("KAESE (1,1) E", R"("grid":["KAESE"],"words":["Käse"],"language":"de")")),
      HasSubstr(R"({"word":"Käse","start":[1,1],"end":[1,5],"verdict":"right"})"));
  EXPECT_THAT(answer(job_of("quiz (1,1) right", R"("grid":[["Qu","I","Z"]],"words":["quiz"])")),
              HasSubstr(R"("end":[1,3],"verdict":"right")"));
  constexpr std::string_view kBent =
      R"("grid":["CAX","STO"],"words":["cats","tox","sac"],"bent":true)";
  EXPECT_EQ(
      verdicts("CATS (1,1)>(1,2)>(2,2)>(2,1)\nTOX: (2,2) to (1,3)\nSAC (1,1) (1,2) (2,1)", kBent),
      "right right reversed");
  EXPECT_EQ(verdicts("CATS (1,1), (2,2), (1,2), (2,1)", kBent), "wrong");
  EXPECT_EQ(verdicts("CATS: (1,1), then right, down, left\nSAC (2,1) (NE, W)", kBent),
            "right right");
  engine::Settings settings;
  settings.use_dictionary("fox\nfig\ncat");
  EXPECT_THAT(answer(job_of("fox (1,1) E", R"("grid":["FOX","I..","G.."])"), settings),
              HasSubstr(R"("recall":0.5,)"));
}

TEST(Grade, WordsMayBePhrasesOrOfAnyScript) {
  for (const char* name : {"ice cream", "ICECREAM", "Ice-Cream", "ice_cream"})
    EXPECT_EQ(verdicts(concat(name, " (1,1) to (1,8)"),
                       R"("grid":["ICECREAM"],"words":["ice","Ice cream"])"),
              "right")
        << name;
  EXPECT_EQ(verdicts("Слово «КОТ»: (1,1) — (1,3)", R"("grid":["кот"],"words":["кот"])"), "right");
  EXPECT_EQ(verdicts("单词小猫在(1,1)到(1,2)", R"("grid":["小猫"],"words":["小猫"])"), "right");
  EXPECT_EQ(verdicts(R"({"\u00e9t\u00e9":[1,1,1,3]})", R"("grid":["ÉTÉ"],"words":["été"])"),
            "right");
  EXPECT_EQ(verdicts("1984: (1,1) to (1,4)\nR2D2 (2,1) E",
                     R"("grid":["1984","R2D2"],"words":["1984","r2d2"])"),
            "right right");
}

TEST(Grade, AResponseNeverFailsItsJob) {
  for (const char* value : {"null", "7.5", "true", "[]", "{}", R"("")", R"([[{"a":[null]}]])"})
    EXPECT_THAT(answer(raw_job(value)),
                HasSubstr(R"("claims":[],"precision":0.0,"recall":0.0,"score":0.0,"error":"")"));
  EXPECT_EQ(verdicts_in(answer(raw_job(R"({"fox":[[1,1],[1,3]]})"))), "right");
  EXPECT_EQ(verdicts_in(answer(raw_job(R"("fox (1,1) E \ud83d")"))), "right");
  EXPECT_EQ(verdicts_in(answer(raw_job("\"fox (1,1) E \xF0\x9F\""))), "right");
  EXPECT_EQ(verdicts_in(answer(
                raw_job(concat(R"(["fox 1,1 E",)", std::string(99, '['), std::string(100, ']'))))),
            "right");
  EXPECT_EQ(verdicts("<answer\x1E<think>"), "");
  EXPECT_EQ(verdicts(concat(std::string(999, 'Z'), ": (1,1) to (1,3)")), "right");
  // The puzzle is held to the usual rules.
  EXPECT_THAT(error_of(raw_job(R"("\ud83d")", R"("grid":["A"],"words":["a\ud83d"])")),
              StartsWith("bad_encoding"));
  EXPECT_THAT(error_of(raw_job("1", R"("grid":["AB","C"],"words":["a"])")),
              StartsWith("ragged_grid"));
}

TEST(Grade, ABentWordWithTooManyPathsCostsOnlyItself) {
  const std::string many(30, 'a');
  const std::string puzzle = concat(
      R"("grid":["AAAAAAB","AAAAAAA","AAAAAAA","AAAAAAA","AAAAAAA","CATAAAI"],"words":["cat",")",
      many, R"("],"bent":true)");
  EXPECT_EQ(verdicts(concat(many, ": (1,1) to (1,7)\ncat: (6,1) to (6,3)"), puzzle), "wrong right");
}

TEST(Grade, NoMixOfPiecesGetsAWordRightTwiceOrFails) {
  const std::vector<std::string> pieces = {
      "fox", "TOP", "end",      "row",      "word", "(1,1)", "(1,3)",     "1",   "3",    "-",
      "to",  "or",  "left",     "E",        "R1",   "C3",    "{",         "}",   "[",    "]",
      ",",   ":",   "|",        "\n",       " ",    " ",     ".",         "\"",  "'",    "→",
      "語",  "é",   "<answer>", "</think>", "\\",   "<",     "direction", "col", "start"};
  EXPECT_TRUE(rc::check([&] {
    const auto chosen = *rc::gen::container<std::vector<std::string>>(
        rc::gen::resize(100, rc::gen::elementOf(pieces)));
    const std::string result = answer(job_of(concat("fox (1,1) E.\n", join(chosen, ""))));
    RC_ASSERT(result.ends_with("\"error\":\"\"}\n"));
    constexpr std::string_view kRight =
        R"({"word":"fox","start":[1,1],"end":[1,3],"verdict":"right"})";
    RC_ASSERT(result.find(kRight) == result.rfind(kRight));
  }));
}

TEST(Grade, StatisticsGiveTheMeanAndTheVerdicts) {
  const Shell shell;
  shell.write("jobs", concat(job_of("fox (1,1) E, fig (3,1) N"), '\n', job_of("No idea."), '\n'));
  const std::string table = shell("puzzlemill run jobs --stats").err;
  for (const char* row : {"mean score +0.111111\n", "without a claim +1\n", "right +1\n",
                          "reversed +1\n", "wrong +0\n"})
    EXPECT_THAT(table, testing::ContainsRegex(row));
  EXPECT_THAT(shell("puzzlemill run jobs --field response=typo").err,
              HasSubstr("2 graded jobs had no response"));
  EXPECT_THAT(shell("puzzlemill run jobs --format text").out,
              HasSubstr("  fig  row 3, column 1 --> row 1, column 1  reversed\n"));
}

}  // namespace
}  // namespace puzzlemill::test
