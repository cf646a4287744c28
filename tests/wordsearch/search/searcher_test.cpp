#include "engine/compare/compare.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

constexpr auto kStandIns = std::to_array<std::string_view>({
    R"({"grid":["TXCA","XXXX","XXXX"],"words":["cat"],"wrap":true})",
    R"({"grid":["MAß","SSX","XXX"],"words":["mass"]})",
    R"({"grid":[["Qu","I","Z"]],"words":["quiz"]})", R"({"grid":["पानी"],"words":["पानी"]})",
    R"({"grid":["一亀伀侀"],"words":["亀伀"]})",  // All four have one code.
});

class Blind final : public wordsearch::Strategy {
  void search(const wordsearch::Puzzle& /*puzzle*/, wordsearch::Matches& /*matches*/) override {}
};

TEST(Searcher, TheStrategyDoesTheSearchOfAStandIn) {
  engine::Settings blind;
  blind.make_strategy = [] { return std::make_unique<Blind>(); };
  for (const std::string_view job : kStandIns) {
    EXPECT_THAT(answer(job), HasSubstr(R"("missing":0,"repeated":0)")) << job;
    EXPECT_EQ(field(job, "missing", blind), "1") << job;
  }
}

TEST(Searcher, CompareCountsTrueMatches) {
  const std::string jobs = join(kStandIns, "\n");
  const engine::Collection all = engine::collect_puzzles(engine::Input::bytes("jobs", jobs), {});
  ASSERT_EQ(all.size, kStandIns.size());
  const timing::Comparison comparison = timing::compare_strategies(
      all.sets[0].puzzles, timing::named_strategies(wordsearch::strategies().first(3)),
      {1, timing::Seconds(60)});
  EXPECT_EQ(comparison.disagreement, "");
  for (const timing::Timing& one : comparison.timings) EXPECT_EQ(one.matches, kStandIns.size());
}

TEST(Searcher, CopiesInAStandInDoNotCountTowardsTheLimit) {
  engine::Settings settings;
  settings.max_matches = 1;
  EXPECT_EQ(places(R"({"grid":["ABX","XXX","XXX"],"words":["ab","qqq"],"wrap":true})", settings),
            "ab 1,1-1,2 E");
}

TEST(Searcher, TwoSpellingsOnTheSameCellsAreOneMatch) {
  EXPECT_EQ(places(R"({"grid":["ßs"],"words":["sss"]})"), "sss 1,1-1,2 E");
  EXPECT_EQ(places(R"({"grid":["ßs"],"words":["sss"],"directions":["W"]})"), "sss 1,2-1,1 W");
}

/// A square of one letter, but for its first cell, against a word of that letter in every length.
std::string ladder(std::size_t side, std::string_view first, std::string_view options) {
  std::vector<std::string> rows(side, std::string(side, 's'));
  rows[0].replace(0, 1, first);
  std::vector<std::string> words(side);
  for (std::size_t at = 0; at < side; ++at) words[at].assign(at + 1, 's');
  return concat(R"({"count":true,"grid":[")", join(rows, R"(",")"), R"("],"words":[")",
                join(words, R"(",")"), "\"]", options, '}');
}

TEST(Searcher, LettersWithTheSameLowBitsAreToldApart) {
  EXPECT_EQ(places(R"({"grid":["qrst."],"words":["1234","qrs4","st`","qrst"]})"), "qrst 1,1-1,4 E");
  EXPECT_EQ(places(R"({"grid":["a`b.c"],"words":["a`b","b`c"]})"), "a`b 1,1-1,3 E");
  EXPECT_EQ(places(R"({"grid":["1234"],"words":["qrst","123"]})"), "123 1,1-1,3 E");
}

// Each has over ten million matches, which are counted without a visit.
TEST(Searcher, RepetitiveGridsAreCountedWithEveryOption) {
  constexpr std::size_t kSide = 200;
  const auto entry = [](std::size_t length, std::size_t count) {
    return HasSubstr(concat('"', std::string(length, 's'), R"(","count":)", count, '}'));
  };
  const std::size_t pairs = 2 * kSide * (kSide - 1) + 2 * (kSide - 1) * (kSide - 1);
  EXPECT_THAT(answer(ladder(kSide, "x", R"(,"leftover":true)")),
              testing::AllOf(entry(2, pairs - 3), entry(kSide, 2 * kSide - 1),
                             HasSubstr(R"("leftover":"x")")));
  EXPECT_THAT(answer(ladder(kSide, "s", R"(,"wrap":true)")),
              testing::AllOf(entry(1, kSide * kSide), entry(kSide - 1, 4 * kSide * kSide),
                             entry(kSide, 4 * kSide)));
  EXPECT_THAT(answer(ladder(kSide, "ß", "")),
              testing::AllOf(entry(1, kSide * kSide - 1), entry(2, pairs - 3 + 1),
                             entry(kSide, 2 * kSide + 2)));
}

}  // namespace
}  // namespace puzzlemill::test
