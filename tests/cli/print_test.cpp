#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

using testing::AllOf;

/// The text of a book of some jobs, without spaces.
std::string book_text(const Shell& shell, std::string_view jobs, std::string_view options = "") {
  shell.write("jobs", jobs);
  return shell(concat("puzzlemill print jobs -o a.pdf ", options,
                      "; pdftotext -layout a.pdf - | tr -d ' '"))
      .out;
}

TEST(Print, ABookHasItsPagesItsFontsAndAlwaysTheSameBytes) {
  const Shell shell;
  const Outcome outcome = shell(R"(set -e; puzzlemill make data/lists.csv --copies 3 --seed 1 >jobs
    puzzlemill print jobs -j 1 --paper 6x9in -o a.pdf; sleep 1
    LC_ALL=tr_TR.UTF-8 puzzlemill print -j 3 --paper 6X9IN <jobs | cmp - a.pdf
    pdfinfo a.pdf | grep Page | tr -s ' '; pdffonts a.pdf | awk 'NR > 2 { print $(NF - 4) }' | uniq
    for keys in 0 1 6; do puzzlemill print jobs --keys-per-page $keys | pdfinfo - | awk '/^Pages/ { print $2 }'; done)");
  EXPECT_EQ(outcome.out, "Pages: 12\nPage size: 432 x 648 pts\nPage rot: 0\nyes\n9\n18\n11\n")
      << outcome.err;
}

TEST(Print, TextStaysTextAndOnlyTheKeyTellsSecrets) {
  const Shell shell;
  const std::string job =
      R"({"title":"<b>&amp;\u0007","grid":["FISH","КОТX","OWLQ"],"words":["fish","кот"],)"
      R"("clues":["It swims","It\npurrs"],"secret_words":["owl"],"message":"Xq"})";
  const std::string text = book_text(shell, job, "--list clues");
  EXPECT_THAT(text.substr(0, text.find('\f')),
              AllOf(HasSubstr("<b>&amp;\\x07\n"), HasSubstr("\nFISH\n"), HasSubstr("\nКОТX\n"),
                    HasSubstr("1.Itswims"), HasSubstr("2.Itpurrs"), HasSubstr("(3)"),
                    Not(HasSubstr("fish")), Not(HasSubstr("owl")), Not(HasSubstr("Xq"))));
  EXPECT_THAT(text.substr(text.find('\f')),
              AllOf(HasSubstr("Answers"), HasSubstr("p.1"), HasSubstr("1.fish"), HasSubstr("+owl"),
                    HasSubstr("“Xq”")));
  EXPECT_THAT(text, AllOf(HasSubstr("Name"), HasSubstr("__")));
  EXPECT_THAT(book_text(shell, job, "--list none --no-name-line"),
              AllOf(Not(HasSubstr("fish")), Not(HasSubstr("swims")), Not(HasSubstr("Name"))));
  EXPECT_THAT(book_text(shell, R"({"grid":["AB"],"words":["ab"],"language":"de-AT"})"),
              HasSubstr("Lösungen"));
}

TEST(Print, AJobThatCannotBeDrawnIsNamedAndLeftOut) {
  const Shell shell;
  shell.write("jobs", R"({"grid":["AB"],"words":["ab"],"title":"\udbff\udffd"})"
                      "\n"
                      R"({"type":"story"})"
                      "\n"
                      R"({"title":"Zoo","error":"bad_field: too long"})"
                      "\n"
                      R"({"grid":["AB"],"words":["cd"]})");
  const Outcome outcome = shell("puzzlemill print jobs -o a.pdf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("jobs:1: bad_field: no installed font has"), HasSubstr("(U+10FFFD)"),
                    HasSubstr("jobs:2: bad_field: only word searches and hangman"),
                    HasSubstr("earlier error: bad_field: too long"),
                    HasSubstr("not in the grid of 1 puzzle")));
  EXPECT_THAT(shell("pdfinfo a.pdf").out, testing::ContainsRegex("Pages: +2\n"));
  EXPECT_THAT(shell("cp a.pdf old.pdf; tail -n 1 jobs | puzzlemill print --list clues -o a.pdf; "
                    "cmp a.pdf old.pdf && echo kept >&2")
                  .err,
              AllOf(HasSubstr("1 word and 0 clues"), HasSubstr("kept")));
}

TEST(Print, WrongUsageIsRefusedBeforeAnythingIsWritten) {
  const Shell shell;
  for (const auto& [options, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--font Absent -o a.pdf", "no font 'Absent'"},
           {"--paper 6x9 -o a.pdf", "as in 6x9in"},
           {"--paper nanxinfmm -o a.pdf", "as in 6x9in"},
           {"--width 500 -o a.pdf", "--width applies only"},
           {"--keys-per-page 3 -o a.pdf", "--keys-per-page"},
           {"--paper a4 --format png -o out", "--paper applies only"},
           {"-o out/", "--format png"},
           {"--format png -o a.pdf", "says pdf"}}) {
    const Outcome outcome = shell(concat("puzzlemill print data/orchard.txt ", options));
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(shell("ls | grep -c 'pdf\\|^out$'").out, "0\n");
}

TEST(Print, AFolderHasAPictureAndALineForEachJob) {
  const Shell shell;
  shell.write("jobs", R"({"id":1,"grid":["CAT"],"words":["cat"],"n":5})"
                      "\nnonsense\n"
                      R"({"id":3,"word":"boat","guesses":"atg"})"
                      "\n"
                      R"({"id":4,"type":"hangman_hint","pattern":"_OA_","wrong":"gl"})");
  EXPECT_EQ(shell(R"(puzzlemill print jobs --format png --width 300 --keep n -o out/a; cd out/a
    jq -c '[.file_name, .id, .n, .missing, .pattern]' metadata.jsonl; file -b *.png | cut -d x -f 1 | uniq -c | tr -s ' ')")
                .out,
            "[\"000001.png\",1,5,0,null]\n[\"000003.png\",3,null,null,\"__AT\"]\n[\"000004.png\",4,"
            "null,null,null]\n"
            " 3 PNG image data, 300 \n");
  EXPECT_EQ(
      shell(
          "touch out/a/mine.png; head -n 1 jobs | puzzlemill print --format svg -o out/a; ls out/a")
          .out,
      "000001.svg\nmetadata.jsonl\nmine.png\n");
  EXPECT_EQ(shell("mkdir photos; echo x >photos/000007.png; puzzlemill print jobs --format png -o "
                  "photos; ls photos")
                .out,
            "000007.png\n");
  EXPECT_THAT(shell("puzzlemill print jobs -o one.png").err, HasSubstr("give -o a folder"));
}

TEST(Print, OnlyItsOwnPicturesAreReplacedAndOnlyByOthers) {
  const Shell shell;
  const auto after = [&](std::string_view commands) {
    return shell(concat("draw() { puzzlemill print $1 --format svg -o out; }; ", commands,
                        "; cd out; wc -l <metadata.jsonl; echo *"))
        .out;
  };
  EXPECT_EQ(
      after("draw data/orchard.txt; touch out/20240101.png out/000002.svg; draw data/orchard.txt"),
      "1\n000001.svg 20240101.png metadata.jsonl\n");
  EXPECT_EQ(after("draw data/farm.txt"), "1\n000001.svg 20240101.png metadata.jsonl\n");
  EXPECT_EQ(after(R"(echo '{"file_name":"000001.svg","id":1}' >out/metadata.jsonl;
                     draw data/orchard.txt; echo $?)"),
            "2\n1\n000001.svg 20240101.png metadata.jsonl\n");
  EXPECT_THAT(shell("puzzlemill print data/farm.txt -o a.pdf; ls a.pdf").err,
              AllOf(HasSubstr("go through make"), HasSubstr("No such file")));
}

TEST(Print, LargePrintSendsTheListOnBeforeTheGridShrinks) {
  const Outcome outcome = Shell()(
      "head -n 24 data/words.txt | puzzlemill make --seed 1 --size 15 | puzzlemill print "
      "--large-print --paper 6x9in --keys-per-page 0 | pdfinfo - | grep -c 'Pages: *2$'");
  EXPECT_EQ(outcome.out + outcome.err, "1\n");
}

TEST(Print, OnlyASolvedPictureHasMarksAndThoseOfItsKey) {
  const Shell shell;
  const auto marks = [&](std::string_view options) {
    return shell(
               concat(
                   R"(echo 'snow, snowman' | puzzlemill make --secret-words sled | puzzlemill print --format svg )",
                   options, " | grep -c '<path'"))
        .out;
  };
  EXPECT_EQ(marks(""), "0\n");
  EXPECT_EQ(marks("--solved"), "3\n");
  const auto game = [&](std::string_view options) {
    return shell(
               concat(R"(echo '{"word":"boat","guesses":"atgq"}' | puzzlemill print --format svg )",
                      options))
        .out;
  };
  EXPECT_THAT(game(""), AllOf(HasSubstr(">G Q<"), HasSubstr("<circle"), Not(HasSubstr(">B<")),
                              Not(HasSubstr("boat"))));
  EXPECT_THAT(game("--solved"), HasSubstr(">“boat”<"));
}

TEST(Print, NoOtherCommandLoadsTheDrawingLibraries) {
  const Outcome outcome = Shell()("LD_DEBUG=libs puzzlemill solve data/orchard.txt --format svg");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("libtbb"), Not(HasSubstr("cairo")), Not(HasSubstr("pango"))));
}

}  // namespace
}  // namespace puzzlemill::test
