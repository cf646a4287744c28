#include "lab/trial.hpp"

#include "lab/scoreboard.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

class Blind final : public wordsearch::Strategy {
  void search(const wordsearch::Puzzle& /*puzzle*/, wordsearch::Matches& /*matches*/) override {}
};

class Endless final : public wordsearch::Strategy {
  void search(const wordsearch::Puzzle& /*puzzle*/, wordsearch::Matches& matches) override {
    while (!matches.should_stop()) {
    }
  }
};

template <class Rival>
lab::Trial against(lab::Seconds limit) {
  io::JobReader reader(io::open_bytes(R"({"grid":["AB"],"words":["x"]})"
                                      "\n{\"word\":\"A\"}\n"
                                      R"({"grid":["ABA"],"words":["ab"]})"));
  const lab::Collection collection = lab::collect(reader, "jobs", {});
  EXPECT_EQ(collection.specimens.size(), 2U);
  const std::array<wordsearch::StrategyKind, 2> kinds = {
      {{"rival", "",
        []() -> std::unique_ptr<wordsearch::Strategy> { return std::make_unique<Rival>(); }},
       wordsearch::strategies()[0]}};
  return lab::hold_trial(collection.specimens, lab::contenders_of(kinds), 2, limit);
}

TEST(Trial, ADisagreementNamesItsLineAndNothingIsTimed) {
  const lab::Trial trial = against<Blind>(lab::Seconds(60));
  EXPECT_EQ(trial.disagreement, "rival and auto disagree on line 3");
  EXPECT_TRUE(trial.standings.empty());
}

TEST(Trial, ASlowStrategyIsCutOffAndMarked) {
  const lab::Trial trial = against<Endless>(lab::Seconds(1));
  const lab::Scoreboard board = {trial.standings, 2, "a <cpu>", "AVX2"};
  EXPECT_THAT(board.ndjson(),
              StartsWith(R"({"strategy":"auto","jobs":2,"cut_off":false,"matches":2,)"));
  EXPECT_THAT(board.ndjson(),
              HasSubstr(R"({"strategy":"rival","jobs":2,"cut_off":true,"matches":null,)"));
  EXPECT_THAT(board.table(), EndsWith("cut off\n"));
  EXPECT_THAT(board.svg(), HasSubstr("a &lt;cpu&gt;"));
}

}  // namespace
}  // namespace puzzlemill::test
