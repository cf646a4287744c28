#include <rapidcheck.h>

#include "support/jobs.hpp"
#include "support/random_puzzle.hpp"
#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::test {
namespace {

engine::Settings with(const wordsearch::StrategyKind& kind) {
  engine::Settings settings;
  settings.make_strategy = kind.make;
  return settings;
}

constexpr wordsearch::StrategyKind kReference = {"first-letter", "", wordsearch::make_first_letter};

TEST(Strategies, TheReferenceFollowsTheRules) {
  EXPECT_TRUE(rc::check([] {
    for (const bool wrap : {false, true, true}) {
      const RandomPuzzle one = any_puzzle({1, 2, 3, 4, 5, 6, 9, 13}, {1, 2, 3, 4, 5});
      const RandomPuzzle::Expected wanted = one.expected(wrap);
      const std::string options = wrap ? R"(,"wrap":true,"leftover":true)" : R"(,"leftover":true)";
      RC_ASSERT(places(one.job(options), with(kReference)) == wanted.places);
      RC_ASSERT(field(one.job(options), "leftover", with(kReference)) == wanted.leftover);
      const std::string counting = one.job(options + R"(,"count":true)");
      RC_ASSERT(field(counting, "words", with(kReference)) == wanted.counts);
      RC_ASSERT(field(counting, "leftover", with(kReference)) == wanted.leftover);
    }
  }));
}

/// The strategies whose results are not the reference's. Those with SIMD kernels run on every
/// target.
std::string who_disagrees(const std::string& jobs, engine::Settings settings) {
  settings.make_strategy = kReference.make;
  const std::string wanted = answer(jobs, settings);
  std::string names;
  for (const auto& kind : wordsearch::strategies()) {
    settings.make_strategy = kind.make;
    const auto run = [&] {
      if (answer(jobs, settings) != wanted)
        names += concat(kind.name, " on ", wordsearch::simd_target(), "; ");
    };
    const bool has_kernels =
        kind.name == "bitboard" || kind.name == "trie" || kind.name.ends_with("-filter");
    has_kernels ? wordsearch::for_each_simd_target(run) : run();
  }
  return names;
}

TEST(Strategies, AllAgreeWithTheReferenceOnEverySimdTarget) {
  EXPECT_TRUE(rc::check([] {
    const RandomPuzzle one =
        any_puzzle({1, 7, 15, 16, 17, 31, 63, 64, 65, 129, 257}, {1, 2, 5, 14, 15, 16, 17});
    const char* const other = *rc::gen::element(
        R"(,"count":true)", R"(,"count":true,"leftover":true)", R"(,"wrap":true)");
    RC_ASSERT(who_disagrees(concat(one.job(""), '\n', one.job(other)), {}) == std::string());
  }));
}

TEST(Strategies, ADictionaryFindsWhatAListDoes) {
  EXPECT_TRUE(rc::check([] {
    RandomPuzzle one = any_puzzle({1, 4, 7, 16, 17, 33}, {1, 3, 5, 15});
    std::ranges::sort(one.words);
    one.words.erase(std::unique(one.words.begin(), one.words.end()), one.words.end());
    engine::Settings settings;
    settings.use_dictionary(join(one.words, "\n"), 1);
    const char* const options = *rc::gen::element("", R"(,"wrap":true)");
    RC_ASSERT(places(one.job(options, false), settings) == places(one.job(options)));
    RC_ASSERT(who_disagrees(one.job(options, false), settings) == std::string());
  }));
}

TEST(Strategies, AllAgreeOnWideBoardsAndAcrossBlocks) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const RandomPuzzle one(seed % 2 == 0 ? 4 : 90, seed % 2 == 0 ? 1100 : 90,
                           {"a", "b", "c", "d", "e", "f"}, seed);
    EXPECT_EQ(who_disagrees(one.job(""), {}), "") << seed;
  }
}

/// The automaton, which also counts its searches.
class CountedAutomaton final : public wordsearch::Strategy {
 public:
  explicit CountedAutomaton(int& searches) : searches_(searches) {}

  void prepare(const wordsearch::Puzzle& puzzle) override { automaton_->prepare(puzzle); }
  void search(const wordsearch::Puzzle& puzzle, wordsearch::Matches& matches) override {
    ++searches_;
    automaton_->search(puzzle, matches);
  }

 private:
  int& searches_;
  std::unique_ptr<Strategy> automaton_ = wordsearch::make_automaton();
};

TEST(Strategies, AutoFallsBackOnARepetitiveGridOnly) {
  int fallbacks = 0;
  engine::Settings settings;
  settings.make_strategy = [&] {
    return wordsearch::make_auto_over(std::make_unique<CountedAutomaton>(fallbacks));
  };
  RandomPuzzle stripes(90, 90, {"a"}, 1);
  stripes.words.clear();
  for (std::size_t length = 2; length < 260; ++length)
    stripes.words.push_back(std::string(length, 'a') + 'b');
  stripes.words.emplace_back(90, 'a');
  stripes.directions = wordsearch::kAllDirections;
  EXPECT_THAT(answer(stripes.job(R"(,"count":true)"), settings),
              HasSubstr(R"("count":182}],"missing":258,)"));
  EXPECT_EQ(fallbacks, 1);

  RandomPuzzle varied(90, 90, {"a", "c", "d", "e", "f", "g", "h", "i"}, 1);
  varied.words = stripes.words;
  EXPECT_EQ(field(varied.job(""), "missing", settings), "259");
  EXPECT_EQ(fallbacks, 1);

  // A short list goes to the bitboards instead.
  stripes.words = {"aaaab", "aaaac", "aaaad", "aaaae", "aaaaa"};
  EXPECT_THAT(answer(stripes.job(R"(,"count":true)"), settings),
              HasSubstr(R"("count":30272}],"missing":4,)"));
  EXPECT_EQ(fallbacks, 1);
}

TEST(Strategies, TheAutomatonWorksBeyondItsFullRows) {
  std::vector<std::string> letters;
  for (char letter = 'a'; letter <= 'z'; ++letter) letters.emplace_back(1, letter);
  RandomPuzzle big(1, 3000, letters, 1);
  const std::string row = join(big.cells[0], "");
  for (std::size_t start = 0; start < 400; ++start) big.words.push_back(row.substr(5 * start, 600));
  big.directions = wordsearch::kAllDirections;
  EXPECT_EQ(answer(big.job(""), with({"", "", wordsearch::make_automaton})),
            answer(big.job(""), with(kReference)));
}

}  // namespace
}  // namespace puzzlemill::test
