#include "support/jobs.hpp"
#include "support/lists.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Make, SeededOutputIsPinned) {
  const Shell shell;
  const auto digest = [&](std::string_view command) {
    return shell(concat("set -o pipefail; cp '" PUZZLEMILL_SOURCE_DIR
                        "'/tests/cli/lists.ndjson .; puzzlemill ",
                        command, " --seed 7 | sha256sum | head -c 16"))
        .out;
  };
  EXPECT_EQ(digest("make lists.ndjson --copies 5"), "41f9618f5bfa6e84");
  EXPECT_EQ(digest("make data/lists.csv data/farm.txt --copies 100"), "e40332551e841d30");
  EXPECT_EQ(digest("make data/words.txt"), "7bcc945d16afecbc");
  EXPECT_EQ(
      digest("generate wordsearch -n 50 --word-count 9 --avoid-rude --shape ring --level medium "
             "--decoys 2 --secret-words quokka --language de --lower-case --answers"),
      "58dedc501c8141a8");
  EXPECT_EQ(digest("generate wordsearch -n 20 --size 9 --message 'Well done' --exact-message"),
            "630714688ae45057");
}

TEST(Make, AShapeMayComeFromATextOrAPicture) {
  const Shell shell;
  const auto shape_from = [&](std::string_view arguments) {
    return shell(concat("echo cat | puzzlemill make --seed 1 ", arguments,
                        " | jq -j '.grid|join(\"/\")' | tr A-Z '#'"))
        .out;
  };
  for (const char* text : {".###\n###.\n", "\n_XXX\r\nXXX_\r\n", ". # # #\n# # #\n",
                           "0;1;1;1\n1;1;1;0\n", " ###\n###"}) {
    shell.write("mask.txt", text);
    EXPECT_EQ(shape_from("--shape mask.txt"), ".###/###.") << text;
  }
  EXPECT_EQ(shape_from("--shape mask.txt --size 2x8"), "..######/######..");
  shell(
      "echo "
      "iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAAAAABawyK/AAAADUlEQVR4nGP4zwAB/wEKAAH/"
      "QnFpIwAAAABJRU5ErkJggg== | base64 -d >mask.png");
  EXPECT_EQ(shape_from("--shape mask.png"), ".###/###.");
  const Outcome cut =
      shell("head -c 45 mask.png >cut.png; echo cat | puzzlemill make --shape cut.png");
  EXPECT_EQ(cut.status, 2);
  EXPECT_THAT(cut.err, HasSubstr("cut.png: cannot read the PNG"));
}

TEST(Make, AFailedListIsNamedAndRejected) {
  const Shell shell;
  shell.write("a.csv", "Pets,cat\nZoo,hippopotamus,gnu\n");
  const Outcome outcome = shell("puzzlemill make a.csv --size 8 --rejects bad.ndjson | wc -l");
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(outcome.err, HasSubstr("a.csv:2: bad_field: 'Zoo': a line of this 8x8 grid"));
  EXPECT_EQ(member_of(shell("puzzlemill make bad.ndjson").out, "words"),
            R"(["hippopotamus","gnu"])");
  EXPECT_EQ(shell("echo ab | puzzlemill make --size 1x2 --copies 9 --rejects bad.ndjson >/dev/null;"
                  "wc -l <bad.ndjson")
                .out,
            "1\n");
  EXPECT_THAT(shell("echo 'snow, ice' | puzzlemill make --secret-words snowman,sled").err,
              HasSubstr("hold a listed one, forwards or backwards: 'snowman'\n"));
  EXPECT_EQ(shell("puzzlemill make a.csv -o a.csv").status, 2);
  EXPECT_THAT(shell("puzzlemill make a.csv --keep wrap").err, HasSubstr("--keep my_wrap=wrap"));
}

}  // namespace
}  // namespace puzzlemill::test
