#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

/// The words that each of two grids is searched for, under a list.
std::string words_under(std::string_view text) {
  importers::WordList list;
  EXPECT_FALSE(read_word_list(text, list));
  engine::Settings settings;
  settings.give_words(std::move(list), {"typed"});
  const std::string jobs = answer(R"({"grid":["CATS","HEN.","1530"],"words":5})"
                                  "\n"
                                  R"({"grid":["XX"],"word_list":["own"]})",
                                  settings, 1, "jobs");
  return join(split(jobs.substr(0, jobs.size() - 1), '\n'), " ", [](std::string_view job) {
    std::string words(job.substr(job.find("\"words\":") + 8));
    std::erase_if(words, [](char byte) { return byte == '"' || byte == '}'; });
    return words;
  });
}

TEST(GivenWords, EachGridSettlesTheListsDoubts) {
  EXPECT_EQ(words_under("cat\nyak\n"), "[cat,yak,typed] [cat,yak,typed]");
  EXPECT_EQ(words_under("sea lion\ncat hen\ndog\nyak\n"),
            "[sea lion,cat,hen,dog,yak,typed] [sea lion,cat hen,dog,yak,typed]");
  EXPECT_EQ(words_under("153\nyak\n"), "[153,yak,typed] [153,yak,typed]");
}

TEST(GivenWords, BeatAMappedFieldAndLeaveOtherKindsAlone) {
  const Shell shell;
  shell.write("a.json", R"({"grid":["CAT"],"d":{"w":["top"]}})"
                        "\n"
                        R"({"word":"boat"})");
  const std::string jobs =
      shell("puzzlemill solve a.json --field words=d.w -w cat --format jobs").out;
  EXPECT_EQ(jobs, R"({"id":"a.json","type":"wordsearch","grid":["CAT"],"words":["cat"]})"
                  "\n"
                  R"({"id":"a.json","type":"hangman","word":"boat"})"
                  "\n");
}

}  // namespace
}  // namespace puzzlemill::test
