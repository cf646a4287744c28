#include <map>
#include <set>
#include "formats/json/write_generated.hpp"
#include "jobs/job_maker.hpp"
#include "support/jobs.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::generator::Recipe;

/// Jobs with their keys, or the one reason why there are none.
std::vector<std::string> generate(const Recipe& recipe, std::uint64_t count) {
  jobs::JobRecipe prepared;
  if (const auto problem = prepared.prepare(recipe)) return {problem.cause()};
  jobs::JobMaker maker(prepared);
  std::vector<std::string> made;
  for (std::uint64_t index = 0; index < count; ++index) {
    jobs::MadeJob job;
    if (const auto problem = maker.make(index, job)) return {problem.cause()};
    Buffer line;
    json::append_made_job(job, true, line);
    made.emplace_back(line.view());
  }
  return made;
}

Recipe recipe_of(int rows, int cols, std::size_t word_count, std::vector<std::string> pool = {}) {
  return {
      .pool = std::move(pool), .word_count = word_count, .size = wordsearch::Extent{rows, cols}};
}

std::vector<std::string> random_words(char32_t first, std::size_t alphabet, std::size_t length) {
  Random random(alphabet);
  std::vector<std::string> words(300);
  for (std::string& word : words) {
    Buffer letters;
    for (std::size_t left = length + random.below(3); left > 0; --left)
      text::append_code_point(first + random.below(alphabet), letters);
    word = letters.view();
  }
  return words;
}

TEST(Generator, EachWordIsThereExactlyOnce) {
  for (const Recipe& recipe :
       {recipe_of(15, 15, 20), recipe_of(8, 8, 20), recipe_of(1, 120, 10), recipe_of(65, 63, 150),
        recipe_of(12, 12, 8, random_words('A', 3, 5)),
        recipe_of(20, 20, 40, random_words(U'一', 2000, 2)),
        recipe_of(6, 6, 4, {"abc", "a🇧d", "🇩🇪bc", "cd🇩🇪", "b🇫🇷a", "e-\u0301e"}),
        recipe_of(9, 9, 5, {"level", "x", "Straße", "नमस्ते", "ice cream"}),
        recipe_of(10, 10, 5,
                  {"cat", "cats", "cattle", "sun", "flower", "sunflower", "dog", "god"})}) {
    const std::string verdicts =
        concat('[', join(std::vector<std::string>(recipe.word_count, "true"), ","), ']');
    for (const std::string& job : generate(recipe, 25)) {
      EXPECT_EQ(field(job, "missing") + field(job, "repeated") + field(job, "verdicts"),
                "00" + verdicts)
          << job;
    }
  }
}

TEST(Generator, DirectionsAreEvenAndWordsCross) {
  Recipe recipe;
  recipe.directions = 0b0010'0111;
  jobs::JobRecipe prepared;
  ASSERT_FALSE(prepared.prepare(recipe));
  wordsearch::generator::Generator generator(prepared.word_searches);
  generator.begin();
  std::map<int, int> uses;
  std::size_t crossings = 0;
  for (std::uint64_t index = 0; index < 100; ++index) {
    wordsearch::generator::Puzzle puzzle;
    ASSERT_FALSE(generator.make(1, index, puzzle));
    std::set<wordsearch::Cell> cells;
    for (const auto& word : puzzle.words) {
      const auto length = static_cast<int>(word.spelling.size());
      for (const wordsearch::Direction direction : wordsearch::kDirections) {
        if (word.start.moved(direction, length - 1) != word.end) continue;
        ++uses[direction];
        for (int at = 0; at < length; ++at)
          crossings +=
              cells.insert(puzzle.frame.cell(word.start.moved(direction, at))).second ? 0 : 1;
      }
    }
  }
  const auto even = [](int direction) {
    return testing::Pair(direction, testing::AllOf(testing::Gt(450), testing::Lt(550)));
  };
  EXPECT_THAT(uses, testing::ElementsAre(even(0), even(1), even(2), even(5)));
  EXPECT_GT(crossings, 500U);
}

TEST(Generator, TheMessageLeadsTheLeftover) {
  Recipe recipe = recipe_of(6, 6, 3, {"cat", "dog", "hen", "owl"});
  recipe.message = "A cat, я!";
  for (const std::string& job : generate(recipe, 50)) {
    EXPECT_THAT(field(job, "leftover"), StartsWith("ACATЯ"));
    EXPECT_EQ(field(job, "repeated"), "0");
  }
}

TEST(Generator, AvoidedWordsAppearOnlyInsideListedOnes) {
  Recipe recipe = recipe_of(12, 12, 3, {"steam", "trees", "manor"});
  recipe.avoided = {"tea", "sat", "ten", "rat", "ems", "ээ"};
  for (std::string job : generate(recipe, 50)) {
    job.insert(job.rfind('}'), R"(,"words":["tea","sat","ten","rat","ems"],"count":true)");
    EXPECT_EQ(field(job, "missing") + field(job, "repeated"), "40") << job;
  }
}

TEST(Generator, SaysWhyAPuzzleCannotBeBuilt) {
  const auto why = [](const Recipe& recipe) { return generate(recipe, 1)[0]; };
  EXPECT_THAT(why(recipe_of(9, 9, 2, {"cat", "CAT", "..."})), HasSubstr("only 1 different word"));
  EXPECT_THAT(why(recipe_of(4, 4, 2, {"cat", "horse"})),
              HasSubstr("'horse' has 5 letters, and a line at most 4"));
  EXPECT_THAT(why(recipe_of(3, 3, 50)), HasSubstr("too many for 9 cells"));
  EXPECT_THAT(why(recipe_of(9, 9, 2, {"rat", "start"})), HasSubstr("'rat' lies inside 'start'"));
  EXPECT_THAT(why(recipe_of(2, 2, 3, {"ab", "cd", "ef"})),
              HasSubstr("no way to fit 3 words into 2x2"));
}

}  // namespace
}  // namespace puzzlemill::test
