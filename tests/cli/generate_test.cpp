#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

constexpr std::string_view kLists = R"(
printf '%s\n' apple banana cherry damson elder fig grape hazel kiwi lemon >fruit.txt
printf '%s\n' луна небо лес straße नमस्ते >scripts.txt
printf '%s\n' ate tea are ten net set >avoid.txt
)";

// These may never change: users reproduce their datasets from seeds.
TEST(Generate, SeededOutputIsPinned) {
  const Shell shell;
  shell(kLists);
  const std::vector<std::pair<std::string, std::string>> pinned = {
      {"generate wordsearch -n 300", "3393716230 147627"},
      {"generate wordsearch -n 50 --size 8x8 --answers", "3904693316 55938"},
      {"generate wordsearch -n 20 --size 40x70 --word-count 200 --directions E,S,NW",
       "1753163259 93152"},
      {"generate wordsearch -n 50 --avoid avoid.txt --message Hello", "3028342433 25360"},
      {"generate wordsearch -n 5 --words fruit.txt --word-count 10 --size 7", "3258166626 1010"},
      {"generate wordsearch -n 50 --words scripts.txt --word-count 4", "4069851493 31296"},
      {"generate hangman -n 300", "3610143651 19408"},
      {"generate mixed -n 300", "2709155593 49900"},
      {"story -n 100 --theme data/themes/space.json", "1265748921 28987"},
      {"story -n 100 --theme data/themes/bauernhof.json", "1462071075 32882"}};
  for (const auto& [command, sum] : pinned) {
    EXPECT_EQ(shell(concat("puzzlemill ", command, " --seed 7 -j 3 | cksum")).out, sum + '\n')
        << command;
  }
}

TEST(Generate, AnyJobCanBeMadeAlone) {
  const Shell shell;
  const std::string alone = shell("puzzlemill generate mixed --seed 1 --start 990 -n 10 -j 1").out;
  EXPECT_THAT(alone, testing::AllOf(StartsWith(R"({"id":"1-990",)"), HasSubstr(R"("1-999")")));
  EXPECT_EQ(alone, shell("puzzlemill generate mixed --seed 1 -n 1000 -j 4 | tail").out);

  const Outcome unseeded = shell("puzzlemill generate wordsearch");
  ASSERT_THAT(unseeded.err, HasSubstr("drew --seed "));
  EXPECT_THAT(unseeded.out, HasSubstr(R"("type":"wordsearch","grid":[")"));
  const std::string seed = unseeded.err.substr(unseeded.err.find("--seed"));
  EXPECT_EQ(shell("puzzlemill generate wordsearch " + seed).out, unseeded.out);
}

TEST(Generate, RunAnswersEveryKindAndStage) {
  const Shell shell;
  const Outcome outcome = shell("puzzlemill generate mixed --seed 1 -n 2000 | puzzlemill run");
  EXPECT_EQ(outcome.status, 0);
  for (const char* part : {"wordsearch", "story", "hangman_hint", "hangman_play",
                           R"("won","pattern")", R"("lost","pattern")"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part));
  }
  for (int lives = 0; lives <= 6; ++lives)
    EXPECT_THAT(outcome.out, HasSubstr(concat("\"lives\":", lives)));
}

TEST(Generate, WordListsMayBeAsPeopleTypeThem) {
  const Shell shell;
  shell.write("list.txt", "Words:\r\n1. ice cream\r\n2. Cake\r\n3. cake\r\n");
  EXPECT_THAT(shell("puzzlemill generate wordsearch --words list.txt --word-count 2").out,
              HasSubstr(R"("words":["ice cream","Cake"])"));
}

TEST(Generate, ARefusalLeavesTheOutputAlone) {
  const Shell shell;
  shell.write("kept", "earlier");
  shell.write("ab.txt", "ab");
  for (const char* options :
       {"--size 0x5", "--size 3 --word-count 50", "--words ab.txt --word-count 1"}) {
    EXPECT_EQ(shell(concat("puzzlemill generate wordsearch -o kept ", options)).status, 2)
        << options;
    EXPECT_EQ(shell.read("kept"), "earlier");
  }
}

}  // namespace
}  // namespace puzzlemill::test
