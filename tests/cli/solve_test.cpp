#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Solve, FoldersAreAnsweredInOrderAndABadFileCostsOnlyItself) {
  const Shell shell;
  shell.write("bank/b.txt", "no puzzle here");
  shell.write("bank/a/c.csv", "\xC9,T,\xC9\r\nX,X,X\r\n\r\n\xE9t\xE9\r\n");
  shell.write("bank/c.json",
              "```json\n{\n \"id\": 5, \"puzzle\": [\"OX\"], \"words\": [\"ox\"]\n}\n```\n");
  shell.write("bank/.hidden", "x");
  const Outcome outcome =
      shell("set -o pipefail; puzzlemill solve bank --format ndjson --count | cut -c 1-74");
  EXPECT_EQ(outcome.status, 1);
  const auto lines = split(outcome.out, '\n');
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_THAT(std::string(lines[0]),
              StartsWith(R"({"id":"bank/a/c.csv","type":"wordsearch","words":[{"word":"été",)"));
  EXPECT_THAT(std::string(lines[1]), HasSubstr("bad_field: bank/b.txt line 1"));
  EXPECT_THAT(std::string(lines[2]), StartsWith(R"({"id":5,)"));
  EXPECT_THAT(outcome.err, HasSubstr("c.csv is not UTF-8; read it as Windows-1252"));
}

TEST(Solve, ConvertedJobsGiveTheSameResults) {
  const Shell shell;
  shell.write(
      "a.json",
      R"({"grid":[["Qu","I","Z"],"A.B"],"words":["quiz"],"base":0,"directions":["E"],"answers":[{"word":"a","start":[1,0],"end":[1,0]}]})");
  const std::string solve = "puzzlemill solve data/orchard.txt a.json --leftover --format ";
  const std::string results = shell(solve + "ndjson").out;
  EXPECT_THAT(results, StartsWith(R"({"id":"data/orchard.txt","type":"wordsearch","words":[{)"));
  EXPECT_THAT(results, EndsWith(R"("leftover":"AB","verdicts":[true],"error":""})"
                                "\n"));
  EXPECT_EQ(shell(solve + "jobs | puzzlemill run").out, results);
  EXPECT_EQ(shell("printf 'A B\\nC D' | puzzlemill solve - --format jobs").out,
            R"({"id":"stdin","type":"wordsearch","grid":["AB","CD"]})"
            "\n");
}

TEST(Solve, ConvertingKeepsAListThatIsMostlyMissing) {
  EXPECT_THAT(
      Shell()(
          "printf 'C A T\\nD O G\\n\\ncat\\nelk\\nemu\\nyak' | puzzlemill solve - --format jobs")
          .out,
      HasSubstr(R"(["cat","elk","emu","yak"])"));
}

TEST(Solve, WhatWouldBeMisreadIsRefused) {
  const Shell shell;
  EXPECT_THAT(shell("echo '<svg></svg>' | puzzlemill solve -").err, HasSubstr("this is XML"));
}

TEST(Solve, TheReportNamesTheLinesThatWerePassedOver) {
  const Shell shell;
  shell.write(
      "a.md",
      "# Pets\n\n|C|A|T|\n|-|-|-|\n|O|X|Y|\n\ncat, ox\n\nMade by us \x1b in a day.\nIt was fun.\n");
  EXPECT_THAT(shell("puzzlemill solve a.md").out,
              HasSubstr("\nPassed over line 1: '# Pets'\nPassed over lines 9-10: 'Made by us \\x1b "
                        "in a day.' ...\n\n"));
}

TEST(Solve, ATablesAndABanksOtherFieldsCanBeKeptAndSetOptions) {
  const Shell shell;
  shell.write("a.csv", "id,theme,grid,words,wrap\n7,pets,TCA/XXX/XXX,cat,TRUE\n");
  shell.write(
      "a.json",
      R"({"bank":[{"id":7,"theme":"pets","data":{"wrap":true,"rows":["TCA","XXX","XXX"],"toFind":["cat"]}},{}]})");
  for (const char* file : {"a.csv", "a.json"}) {
    EXPECT_EQ(
        shell(concat("puzzlemill solve --count --format ndjson --keep theme ", file)).out,
        R"({"id":7,"type":"wordsearch","words":[{"word":"cat","count":1}],"missing":0,"repeated":0,"theme":"pets","error":""})"
        "\n");
  }
}

TEST(Solve, GivenWordsReplaceTheFilesOwn) {
  const Shell shell;
  shell.write("a.json", R"({"grid":["CAT"],"words":["dog"]})");
  EXPECT_THAT(shell("puzzlemill solve a.json -w at").out,
              HasSubstr("1 word\n  at  row 1, column 2 --> row 1, column 3"));
  EXPECT_THAT(
      shell("printf 'TITLE\\n\\nC A T\\nX X X' | puzzlemill solve --dictionary <(echo cat)").out,
      HasSubstr("1 word from the dictionary"));
}

TEST(Solve, PicturesKeepTextAsText) {
  const Shell shell;
  shell.write("a.json", R"({"id":"<i>","grid":["<b>","CAT"],"words":["cat","a&b\u0007"]})"
                        "\n"
                        R"({"grid":["TCA"],"words":["cat"],"wrap":true})");
  const std::string svg = shell("puzzlemill solve a.json --format svg").out;
  EXPECT_THAT(svg, testing::AllOf(HasSubstr("&lt;i&gt;"), HasSubstr("a&amp;b\\x07"),
                                  Not(HasSubstr("<b>"))));
  EXPECT_EQ(shell("puzzlemill solve a.json --format svg | grep -o '<path' | wc -l").out, "4\n");
  EXPECT_EQ(shell("puzzlemill solve a.json --format html | grep -oE '<section>|Answer key|<path' | "
                  "tr -d '\\n'")
                .out,
            "<section><section><section>Answer key<path<path<section>Answer key<path<path");
}

}  // namespace
}  // namespace puzzlemill::test
