#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "base/embedded.hpp"
#include "base/random.hpp"
#include "support/jobs.hpp"
#include "support/lists.hpp"
#include "wordsearch/generate/outline.hpp"

namespace puzzlemill::test {
namespace {

using Entries = std::vector<std::string>;

std::string list_with(const Entries& words, std::string_view more = "") {
  return concat(R"({"words":[")", join(words, R"(",")"), "\"]", more, '}');
}

std::string job_from(std::string_view list) { return made_of(list).at(0); }

Entries common_words(std::size_t count, std::uint64_t seed) {
  const auto all = split(embedded::kWords, '\n');
  Random random(seed);
  Entries words;
  while (words.size() < count) words.emplace_back(all[random.below(all.size() - 1)]);
  return words;
}

/// How often each word is in a job's grid, as in "2 1".
std::string counts_in(std::string_view job, const Entries& words) {
  const std::string language = member_of(job, "language");
  const std::string grid =
      concat(R"(,"count":true,"grid":)", member_of(job, "grid"), R"(,"language":")", language, '"');
  return join(words, " ", [&](const std::string& word) {
    const std::string entries = field(list_with({word}, grid), "words");
    return member_of(entries.substr(1, entries.size() - 2), "count");
  });
}

bool has_right_key(std::string_view job) {
  const std::string verdicts = field(job, "verdicts");
  return verdicts.starts_with("[true") && verdicts.find("false") == kNowhere;
}

/// One, and once more for each place within a longer word.
std::size_t expected_count(const std::string& word, const Entries& words) {
  const auto reversed = [](const std::string& text) {
    return std::string(text.rbegin(), text.rend());
  };
  std::set<std::string> placed;
  for (const std::string& other : words) placed.insert(std::min(other, reversed(other)));
  std::size_t count = 1;
  for (const std::string& other : placed) {
    for (std::size_t at = 0; other.size() > word.size() && at + word.size() <= other.size(); ++at) {
      const std::string part = other.substr(at, word.size());
      count += part == word || part == reversed(word) ? 1 : 0;
    }
  }
  return count;
}

RC_GTEST_PROP(Make, EachWordIsThereOnceBesideItsPlacesInOthers, ()) {
  // Of so few letters, words often lie within each other, forwards and backwards.
  const auto word = rc::gen::container<std::string>(*rc::gen::inRange<std::size_t>(2, 5),
                                                    rc::gen::elementOf(std::string("abcde")));
  const auto longer = rc::gen::map(rc::gen::pair(word, word),
                                   [](const auto& parts) { return parts.first + parts.second; });
  const auto words = *rc::gen::container<Entries>(*rc::gen::inRange<std::size_t>(1, 8),
                                                  rc::gen::oneOf(word, longer));
  const std::string job = job_from(list_with(
      words, concat(R"(,"shape":")", *rc::gen::elementOf(wordsearch::generator::Outline::names()),
                    R"(","level":")", *rc::gen::element("easy", "medium", "hard"), '"')));
  RC_ASSERT(has_right_key(job));
  RC_ASSERT(counts_in(job, words) == join(words, " ", [&](const std::string& one) {
              return std::to_string(expected_count(one, words));
            }));
}

TEST(Make, NestedWordsHavePlacesOfTheirOwnAndTwinsShareTheirs) {
  const Entries words = {"snow", "snowman", "star", "rats",      "Star",
                         "x",    "ox",      "1984", "Jack Frost"};
  for (const std::string& job :
       made_of(list_with(words, R"(,"level":"easy")"), {{"--copies", "40"}})) {
    EXPECT_EQ(counts_in(job, words), "2 1 1 1 1 2 1 1 1") << job;
    EXPECT_EQ(member_of(job, "words"), member_of(list_with(words), "words"));
    EXPECT_TRUE(has_right_key(job)) << job;
  }
}

TEST(Make, NoFillerSpellsARudeWordOrOneToAvoid) {
  const auto jobs = made_of(R"({"words":["cat","dog","fox"],"size":15,"avoid":["go"],"decoys":1})",
                            {{"--copies", "300"}});
  engine::Settings settings;
  settings.use_dictionary(concat(embedded::kRudeWords, "tct\n"), 3);
  std::size_t harmless = 0;
  for (const std::string& job : jobs) {
    const std::string found =
        field(concat(R"({"count":true,"grid":)", member_of(job, "grid"), '}'), "words", settings);
    EXPECT_THAT(found, testing::MatchesRegex(R"(\[(\{"word":"tct","count":[0-9]+\})?\])"));
    harmless += found != "[]" ? 1 : 0;
    EXPECT_EQ(counts_in(job, {"go"}), "1");  // Backwards, within "dog".
  }
  EXPECT_GT(harmless, 10U);
}

TEST(Make, FillerHasTheAlphabetAndTheListsOwnLetters) {
  const auto grid_of = [](std::string_view list) { return member_of(job_from(list), "grid"); };
  const std::string plain = grid_of(R"({"words":["café"],"size":30})");
  EXPECT_THAT(plain, testing::AllOf(HasSubstr("Q"), HasSubstr("Z"), Not(HasSubstr("Ñ"))));
  EXPECT_NE(plain.find("É"), plain.rfind("É"));
  EXPECT_THAT(grid_of(R"({"words":["gato"],"size":30,"language":"es"})"), HasSubstr("Ñ"));
  EXPECT_THAT(grid_of(R"({"words":["кот"],"size":30})"),
              testing::AllOf(HasSubstr("Ж"), Not(HasSubstr("Z"))));
  EXPECT_THAT(grid_of(R"({"words":["abcabd"],"alphabet":"a-d"})"),
              testing::MatchesRegex(R"([]A-D",[]*)"));
}

TEST(Make, LanguagesDecideCellsAndTheWayForwards) {
  const auto east = [](std::string_view word, std::string_view more) {
    const std::string job =
        job_from(list_with({std::string(word)}, concat(R"(,"directions":"E",)", more)));
    EXPECT_TRUE(has_right_key(job)) << job;
    return member_of(job, "grid");
  };
  EXPECT_THAT(east("kedi balık", R"("language":"tr")"), HasSubstr("KEDİBALIK"));
  EXPECT_THAT(east("γάτα", R"("language":"el")"), HasSubstr("ΓΑΤΑ"));
  EXPECT_THAT(east("École", R"("ignore_accents":true,"lower_case":true)"), HasSubstr("ecole"));
  EXPECT_THAT(east("क्षत्रिय", R"("language":"hi")"), HasSubstr(R"("क्ष","त्रि","य")"));
  for (const std::string& job :
       made_of(R"({"words":["ים","שלום","אש"],"language":"he","level":"easy"})",
               {{"--copies", "30"}})) {
    EXPECT_EQ(counts_in(job, {"ים", "שלום", "אש"}), "1 1 1");  // Also with a plain last letter.
    EXPECT_THAT(places(job), testing::MatchesRegex("([^;]* [WS](; |$)){3}"));
  }
}

TEST(Make, DecoysAndSecretWordsLieAfterTheMessage) {
  const std::string list = list_with(
      {"apple", "melon"}, R"(,"decoys":4,"secret_words":["quince"],"message":"Well done, you")");
  for (const std::string& job : made_of(list, {{"--copies", "30"}})) {
    EXPECT_EQ(counts_in(job, {"apple", "melon", "quince"}), "1 1 1");
    for (const char* decoy : {"appl", "melo"}) EXPECT_GE(std::stoi(counts_in(job, {decoy})), 3);
    EXPECT_THAT(field(job, "leftover"), StartsWith("WELLDONEYOU"));
    EXPECT_EQ(member_of(job, "secret_words") + member_of(job, "words"),
              R"(["quince"]["apple","melon"])");
  }
}

TEST(Make, AnExactMessageIsAllThatIsLeft) {
  for (const auto& [count, more] :
       {std::pair(500, R"(,"size":12)"), {30, ""}, {300, R"(,"shape":"heart")"}}) {
    const std::string job = job_from(list_with(
        common_words(count, 3), concat(R"(,"message":"Well done","exact_message":true)", more)));
    EXPECT_EQ(field(job, "leftover") + field(job, "missing") + field(job, "repeated"), "WELLDONE00")
        << job;
  }
}

TEST(Make, ARefusalNamesEveryWordAtFaultAndTheRestGoOn) {
  const auto jobs = made_of(
      R"({"title":"Zoo","words":["hippopotamus","cat","rhinoceros","?!","Rhinoceros"],"secret_words":["tac"],"size":8})"
      "\n"
      R"({"words":["cat"]})",
      {{"--copies", "2"}});
  ASSERT_EQ(jobs.size(), 3U);
  EXPECT_EQ(
      member_of(jobs[0], "error"),
      "bad_field: line 1: 'Zoo': a line of this 8x8 grid holds at most 8 letters, but "
      "'hippopotamus' has 12, 'rhinoceros' has 10, 'Rhinoceros' has 10; there is no letter in "
      "'?!'; a secret word may not be another word or hold a listed one, forwards or backwards: "
      "'tac'");
  EXPECT_EQ(member_of(jobs[2], "id"), "1-1-2");
  for (const auto& [more, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"("clues":["a"])", "2 words but 1 clue"},
           {R"("exact_message":true)", "needs a message"},
           {R"("shape":"hart")", "'hart' is none of square"},
           {R"("shape":["#?#"])", "row 1 of the shape has '?'"},
           {R"("shape":["#.#.#"])", "at most 1 letter"},
           {R"("language":"German")", "a tag such as de"},
           {R"("size":"1x5","directions":"E")", "too many for 5 cells"},
           {R"("size":1001)", "too_large"},
           {R"("decoys":1,"avoid":["ca","do"])", "no word can have a decoy"}}) {
    EXPECT_THAT(member_of(job_from(list_with({"cat", "dog"}, concat(',', more))), "error"),
                HasSubstr(cause));
  }
}

TEST(Make, CopiesDifferEvenWhereFewCan) {
  const auto jobs = made_of(R"({"words":["cat"],"size":"1x4","alphabet":"xy"})",
                            {{"--copies", "10"}, {"--threads", "3"}});
  std::set<std::string> grids;
  for (const std::string& job : jobs) grids.insert(member_of(job, "grid"));
  EXPECT_EQ(grids.size(), 9U);  // Two places, two directions and two letters; and the failures.
  EXPECT_THAT(jobs.at(9), HasSubstr("found only 8 different puzzles"));
}

TEST(Pipeline, MakesAlikeOnAnyNumberOfThreadsAndWhateverCameBefore) {
  std::string lists;
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    lists += list_with(common_words(3 + seed % 20, seed),
                       seed % 7 == 3 ? R"(,"language":"tr","avoid":["zz"])" : "") +
             '\n';
  const auto alone = made_of(lists, {{"--copies", "3"}});
  EXPECT_EQ(made_of(lists, {{"--copies", "3"}, {"--threads", "4"}}), alone);
  const std::string other =
      concat(R"({"words":["Straße","猫"],"size":40})", lists.substr(lists.find('\n')));
  EXPECT_EQ(member_of(made_of(other).at(1), "grid"), member_of(alone.at(3), "grid"));
}

}  // namespace
}  // namespace puzzlemill::test
