#include "engine/job_loader.hpp"

#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(JobLoader, AsksToBeReplacedOnceLargeJobsStop) {
  const engine::Settings settings;
  engine::JobLoader loader(settings);
  const auto is_bloated_after = [&](std::size_t padding) {
    const Buffer job(concat(R"({"word":"a")", std::string(padding, ' '), '}'));
    EXPECT_FALSE(loader.load(job.view(), json::Flaw::kNone).problem);
    return loader.is_bloated();
  };
  EXPECT_FALSE(is_bloated_after(0) || is_bloated_after(1'000'000) || is_bloated_after(500'000));
  EXPECT_TRUE(is_bloated_after(0));
}

TEST(JobLoader, APuzzleThatIsNoJsonObjectHasItsGridToKeep) {
  const Shell shell;
  shell.write("b.json", R"([ "OX", "AB" ])");
  shell.write("a.txt", "O X Z\nQu I Z\n");
  const Outcome outcome =
      shell("puzzlemill solve a.txt b.json -w ox --format ndjson --keep grid --keep theme");
  EXPECT_THAT(outcome.out, HasSubstr(R"("grid":["OXZ",["Qu","I","Z"]],"theme":null,"error":""})"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("grid":["OX","AB"],"theme":null,"error":""})"));
}

TEST(JobLoader, FlagsOfEveryKindSetDefaults) {
  engine::Settings settings;
  settings.set_flag("--agree", "");
  settings.set_flag("--player", "fixed");
  const std::string story = R"({"type":"story","seed":1,"parts":["ears"],"refusals":0)";
  EXPECT_THAT(field(story + '}', "text", settings), HasSubstr("ears are"));
  EXPECT_THAT(field(story + R"(,"agree":false})", "text", settings), HasSubstr("ears is"));
  const std::string play = R"({"type":"hangman_play","word":"fox")";
  EXPECT_EQ(answer(play + '}', settings), answer(play + R"(,"player":"fixed"})"));
  EXPECT_NE(answer(play + '}', settings), answer(play + '}'));
}

}  // namespace
}  // namespace puzzlemill::test
