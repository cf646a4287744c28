#include "support/jobs.hpp"
#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::test {
namespace {

std::string job_with(std::string_view key) {
  return concat(R"({"grid":["CAT","AXO","BOP"],"words":["cat"],"answers":)", key, '}');
}

TEST(Answers, ComeInTheFormsThatToolsWrite) {
  for (
      const std::string_view key : {
          R"({"top":[[1,3],[2,3],[3,3]],"cat":{"cells":[[1,1],[2,2],[1,3]]}})",
          R"("{\"top\":{\"x\":3,\"y\":1,\"dir\":{\"dx\":0,\"dy\":1}},\"cat\":[{\"r\":1,\"c\":2}]}")",
          R"([{"word":"top","start":[1,3],"dir":"s"},{"word":"top","start":[1,3],"direction":"N"}])",
          R"([{"Word":"top","startRow":1,"startCol":3,"direction":[1,0]},{"word":"top","row":1,"column":2,"orientation":"down"}])",
          R"({"TOP":{"start_row":1,"start_col":3,"end_row":3,"end_col":3},"gone":null,"CAT":[[1,1],[3,1]]})",
          R"({"top":[{"start":{"row":1,"col":3},"end":{"row":3,"col":3}},{"row":9,"col":9,"direction":"S"}]})",
          R"("[{'word': 'top', 'start': [1, 3], 'end': [3, 3]}, {'word': 'x', 'start': [1, 1], 'end': [1, 1]}]")",
      })
    EXPECT_EQ(field(job_with(key), "verdicts"), "[true,false]") << key;
}

TEST(Answers, AnEndBeatsADirection) {
  EXPECT_EQ(
      field(job_with(R"([{"word":"cat","start":[1,1],"end":[1,3],"direction":"?"}])"), "verdicts"),
      "[true]");
}

TEST(Answers, ADirectionFollowsThePuzzlesRules) {
  EXPECT_EQ(
      field(
          R"({"grid":[["T","Qu","I"]],"words":[],"wrap":true,"directions":["E"],"answers":{)"
          R"("quit":{"row":1,"col":2,"dir":"E"},"iqu":{"row":1,"col":3,"dir":"W"},"i":{"row":1,"col":3,"dir":"N"}}})",
          "verdicts"),
      "[true,false,true]");
}

TEST(Answers, WhatIsLackingIsNamed) {
  for (const auto& [key, cause] : {
           std::pair(R"([{"start":[1,1],"end":[1,3]}])", "answer 1 needs a word"),
           {R"({"cat":{"row":1,"direction":"E"}})", "answer 1, 'cat', needs a start"},
           {R"({"cat":{"row":1,"col":1}})", "needs an end as [row, column], or a direction"},
           {R"({"cat":{"row":1,"col":1,"direction":"sideways"}})", "not 'sideways'"},
           {R"({"cat":{"row":1,"col":1,"direction":[0,-7]}})", "a step such as [1,1]"},
           {R"({"cat":{"row":1,"col":3,"direction":"across","reversed":true}})",
            "marked as reversed"},
           {"3", "an array or an object"},
       })
    EXPECT_THAT(error_of(job_with(key)), HasSubstr(cause));
}

TEST(Answers, KeepTheirMeaningAsJobs) {
  const std::string job = job_with(R"({"top":{"row":1,"col":3,"direction":"down"}})");
  EXPECT_EQ(answer(answer(job, {}, 1, "jobs")), answer(job));
}

TEST(Directions, AreUnderstoodAsPeopleDescribeThem) {
  const std::vector<std::vector<std::string_view>> spellings = {
      {"e", "East", "across", "horizontal", "left-to-right", "forward", "→", "horizontal_right"},
      {"diagonal", "DOWN_RIGHT", "south-east", "rightDown", "top-left to bottom-right", "↘",
       "diagonal down"},
      {"down", "V", "TopDown", "vertical", "top to bottom", "vertically downwards",
       "vertical forward"},
      {"S W", "southwest", "diagonalBack", "diagonal (down-left)"},
      {"left", "backwards", "horizontalBack", "horizontal reversed", "from right to left"},
      {"up-left", "diagonalUpBack", "diagonal_reverse", "↖"},
      {"up", "verticalUp", "vertical-backward", "bottom to top", "verticalBack"},
      {"diagonalUp", "north_east", "up and to the right"}};
  for (const auto direction : wordsearch::kDirections) {
    for (const std::string_view text : spellings[direction])
      EXPECT_EQ(wordsearch::direction_described(text), direction) << text;
  }
  for (const std::string_view text :
       {"", "to", "from left", "horizontal up", "up reversed", "eastern", "3"})
    EXPECT_EQ(wordsearch::direction_described(text), std::nullopt) << text;
}

}  // namespace
}  // namespace puzzlemill::test
