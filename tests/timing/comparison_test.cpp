#include "timing/comparison.hpp"

#include "base/interruption.hpp"
#include "engine/compare/compare.hpp"
#include "support/jobs.hpp"
#include "wordsearch/search/automaton.hpp"
#include "wordsearch/search/strategies/trie.hpp"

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
timing::Comparison against(timing::Seconds limit) {
  const auto input = engine::Input::bytes("jobs", R"({"grid":["AB"],"words":["x"]})"
                                                  "\n{\"word\":\"A\"}\n"
                                                  R"({"grid":["ABA"],"words":["ab"]})");
  const engine::Collection all = engine::collect_puzzles(input, {});
  EXPECT_EQ(all.size, 2U);
  const std::array<wordsearch::StrategyKind, 2> kinds = {
      {{"rival", "",
        []() -> std::unique_ptr<wordsearch::Strategy> { return std::make_unique<Rival>(); }},
       wordsearch::strategies()[0]}};
  return timing::compare_strategies(all.sets[0].puzzles, timing::named_strategies(kinds),
                                    {2, limit});
}

TEST(Comparison, ADisagreementNamesItsLineAndNothingIsTimed) {
  const timing::Comparison comparison = against<Blind>(timing::Seconds(60));
  EXPECT_EQ(comparison.disagreement, "rival and auto disagree on line 3");
  EXPECT_TRUE(comparison.timings.empty());
}

TEST(Comparison, ASlowStrategyIsCutOffAndMarked) {
  const timing::Comparison comparison = against<Endless>(timing::Seconds(1));
  const formats::TimingReport report = {.cases = {{{}, 2, comparison.timings}}, .cpu = "a <cpu>"};
  EXPECT_THAT(report.ndjson(),
              StartsWith(R"({"strategy":"auto","jobs":2,"cut_off":false,"matches":2,)"));
  EXPECT_THAT(report.ndjson(),
              HasSubstr(R"({"strategy":"rival","jobs":2,"cut_off":true,"matches":null,)"));
  EXPECT_THAT(report.table(), EndsWith("cut off\n"));
  EXPECT_THAT(report.svg(), HasSubstr("a &lt;cpu&gt;"));
}

TEST(Comparison, TheBuildingOfAnIndexCanBeCutOff) {
  wordsearch::WordSet words;
  words.add("cat");
  const std::atomic<bool> is_late = true;
  const Interruption interruption(is_late);
  EXPECT_THROW(wordsearch::Automaton().build(words), Interruption::Thrown);
  EXPECT_THROW(wordsearch::Trie().build(words), Interruption::Thrown);
}

}  // namespace
}  // namespace puzzlemill::test
