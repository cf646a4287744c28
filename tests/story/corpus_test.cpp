#include <gmock/gmock.h>

#include "base/buffer.hpp"
#include "base/random.hpp"
#include "base/usage_error.hpp"
#include "story/corpus/seen_texts.hpp"
#include "story/corpus/splits.hpp"
#include "story/corpus/text_tally.hpp"

namespace puzzlemill::story {
namespace {

TEST(SeenTexts, KnowsEachTextWhileItGrows) {
  SeenTexts seen;
  for (const bool is_new : {true, false}) {
    for (int number = 0; number < 100'000; ++number)
      ASSERT_EQ(seen.add(wide_hash_of(std::to_string(number))), is_new);
  }
  EXPECT_EQ(seen.size(), 100'000U);
}

TEST(Vocabulary, EstimatesOnceItIsLargeWhateverTheOrder) {
  constexpr std::uint64_t kWords = Vocabulary::kMostKept * 5 / 4;
  Vocabulary whole;
  std::array<Vocabulary, 2> halves;
  for (std::uint64_t word = 0; word < kWords; ++word) {
    whole.add(mix(word));
    halves[word % 2].add(mix(word));
  }
  EXPECT_TRUE(halves[0].is_exact() && halves[0].size() == kWords / 2);
  halves[0].add(halves[1]);
  EXPECT_FALSE(whole.is_exact());
  EXPECT_EQ(halves[0].size(), whole.size());
  EXPECT_NEAR(static_cast<double>(whole.size()), kWords, kWords / 100.0);
}

TEST(WordCounter, PassesOverPunctuationAndMarkup) {
  TextTally tally;
  WordCounter().count("<p>It's 2 o’clock: 'é-é' <b>2</b> < 3", 0, tally);
  EXPECT_EQ(tally.words, 7U);
  EXPECT_EQ(tally.vocabulary.size(), 5U);
}

TEST(WordCounter, EstimatesTheWordsOfOneSplit) {
  const Splits splits("a=0.1,b=0.9", false);
  WordCounter counter;
  TextTally tally;
  for (int number = 0; number < 600'000; ++number) {
    const Buffer word(std::to_string(number));
    if (splits.of({.text = word.view()}) == 1) counter.count(word.view(), 1, tally);
  }
  EXPECT_NEAR(static_cast<double>(tally.vocabulary.size()), 540'000, 5000);
}

// Stored corpora rest on these.
TEST(Splits, ArePinned) {
  const auto dealt = [](std::string_view shares) {
    const Splits splits(shares, false);
    std::string names;
    for (char letter = 'a'; letter <= 'z'; ++letter)
      names += splits.names()[splits.of({.text = Buffer({&letter, 1}).view()})];
    return names;
  };
  EXPECT_EQ(dealt("a=0.5,b=0.3,c=0.2"), "cabacabaaabbcbcbcbcaacbcaa");
  EXPECT_EQ(dealt("a = 50%, b=30, none=0, c=20"), dealt("a=0.5,b=0.3,c=0.2"));
}

TEST(Splits, RefuseWhatIsUnclear) {
  for (const char* shares :
       {"", "a", "a=0.8,b=0.1", "a=1,a=0", "a=-1,b=2", "../a=1", "a=nan", "=1"})
    EXPECT_THROW(Splits(shares, false), UsageError) << shares;
}

}  // namespace
}  // namespace puzzlemill::story
