#include "engine/repair.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/generate.hpp"
#include "formats/json/raw_text.hpp"
#include "support/jobs.hpp"
#include "support/random_puzzle.hpp"

namespace puzzlemill::test {
namespace {

std::string repaired(std::string_view jobs, const engine::Settings& settings = {},
                     std::size_t threads = 1) {
  const engine::Input input = engine::Input::bytes("jobs", std::string(jobs));
  io::StringSink sink;
  engine::Tally tally;
  engine::repair({&input, 1}, settings, {sink, tally, {threads}});
  return sink.text;
}

std::string member_of(std::string_view job, const std::string& name) {
  const Buffer text(job);
  return std::string(json::RawWalker().follow(text.view(), {&name, 1}));
}

std::string mended(std::string_view fields, const std::string& name = "grid") {
  return member_of(repaired(concat('{', fields, '}')), name);
}

std::size_t count_changes(std::string_view job) {
  return split(member_of(job, "changes"), '{').size() - 1;
}

TEST(Repair, LeavesAllElseAsItCame) {
  EXPECT_EQ(
      repaired(" {\"n\": 1.50, \"grid\": [\"CAT\"], \"words\": \"cat\"}\r\n{\"word\": \"boat\"}\n"),
      "{\"n\": 1.50, \"grid\": [\"CAT\"], \"words\": \"cat\",\"changes\":[]}\n{\"word\": "
      "\"boat\"}\n");
  EXPECT_EQ(
      repaired(
          "[{\n \"changes\": null,\n \"Board\": [\"COT\"],\n \"words\": [\"cat\"], \"base\": 0}]"),
      R"({"changes":[{"place":[0,1],"from":"O","to":"A"}],"Board":["CAT"],"words":["cat"],"base":0})"
      "\n");
}

TEST(Repair, KeepsTheFormOfTheGrid) {
  for (const auto& [before, after] : {
           std::pair(R"("c o t\nx y z")", R"("c a t\nx y z")"),
           {R"([["C", "O", "T"], [null, "Y", "Z"]])", R"([["C", "A", "T"], [null, "Y", "Z"]])"},
           {R"(["  1 2 3","1 C O T","2 X Y Z","3 X Y Z"])",
            R"(["  1 2 3","1 C A T","2 X Y Z","3 X Y Z"])"},
           {R"("[['C','O','T']]")", R"("[['C','A','T']]")"},
           {R"(["C;O;T;\u00c9"])", R"(["C;A;T;É"])"},
       })
    EXPECT_EQ(mended(concat(R"("words":["cat"],"grid":)", before)), after);
}

TEST(Repair, WritesWhereTheFieldsWereFound) {
  engine::Settings settings;
  settings.map_field("grid", "data.0.cells");
  settings.map_field("answers", "key");
  EXPECT_THAT(
      repaired(R"({"data":[{"cells":["COT"]}],"words":["cat"],"key":{}})", settings),
      StartsWith(
          R"({"data":[{"cells":["CAT"]}],"words":["cat"],"key":{"cat":{"start":[1,1],"end":[1,3]}},)"));
}

TEST(Repair, WritesInTheGridsScriptAndCase) {
  EXPECT_EQ(mended(R"("grid":["лис"],"words":["ЛЕС"])"), R"(["лес"])");
  EXPECT_EQ(mended(R"("grid":["KEDO"],"words":["kedi"],"language":"tr")"), R"(["KEDİ"])");
  EXPECT_EQ(mended(R"("grid":["ΓΟΤΑ"],"words":["γάτα"],"language":"el")"), R"(["ΓΑΤΑ"])");
  EXPECT_EQ(mended(R"("grid":["OTE"],"words":["été"],"ignore_accents":true)"), R"(["ETE"])");
  EXPECT_EQ(mended(R"("grid":["FUSO"],"words":["Fuß"])"), R"(["FUSS"])");
  EXPECT_EQ(mended(R"("grid":["FOß"],"words":["Fuß"])"), R"(["FUß"])");
  EXPECT_EQ(mended(R"("grid":[["Qu","O","T"]],"words":["quit"])"), R"([["Qu","I","T"]])");
  EXPECT_EQ(mended(R"("grid":[["कि","म","ब"]],"words":["किताब"])"), R"([["कि","ता","ब"]])");
  EXPECT_EQ(mended(R"("grid":["ICEAGO"],"words":["Ice-age"])"), R"(["ICEAGE"])");
}

TEST(Repair, SparesChangesWhereOneDoesTwoThings) {
  // Two spare matches share a cell; a missing word is laid over a spare match; one word is another
  // backwards.
  for (
      const auto& [job, changes] : {
          std::pair(R"({"grid":["CATAC","ZZZZZ","ZCATZ"],"words":["cat"]})", 1),
          {R"({"grid":["DOGZ","ZZZZ","DOGZ"],"words":["dog","fig"],"directions":["E"],"answers":{"dog":[[1,1],[1,3]]}})",
           2},
          {R"({"grid":["ZZZZ","ZZZZ"],"words":["star","rats"]})", 4},
          // One wrong letter spoils two words that cross, or one word and spells another.
          {R"({"grid":["XAT","O..","W.."],"words":["cat","cow"]})", 1},
          {R"({"grid":["MUSTART","ZZZZZZZ","STARTZZ"],"words":["mustard","start"]})", 1},
          {R"({"grid":["SEA.COX","BQERWZY"],"words":["sea cow"],"spaces":true})", 1},
          {R"({"grid":["STRAẞAX","BQERWZY"],"words":["Straße"]})", 1},
          {R"({"grid":["HEDOX","LLOQZ","JKVDO"],"words":["dog"],"message":"Héllo"})", 1},
      })
    EXPECT_EQ(count_changes(repaired(job)), changes) << job;
}

TEST(Repair, GivesANestedWordItsOwnPlaceIfThereIsRoom) {
  EXPECT_EQ(mended(R"("grid":["SNOWMAN","ZZZZZZZ","SNOZZZZ"],"words":["snow","snowman"])"),
            R"(["SNOWMAN","ZZZZZZZ","SNOWZZZ"])");
  EXPECT_EQ(mended(R"("grid":["SNOWMAN","ZZZWONS"],"words":["snow","snowman"])", "changes"), "[]");
  EXPECT_EQ(mended(R"("grid":["SNOWMAN"],"words":["snow","snowman"])", "changes"), "[]");
}

TEST(Repair, BringsTheKeyUpToDateInItsOwnForm) {
  EXPECT_EQ(
      mended(
          R"("grid":["CAT","ZZO","CAP"],"words":["cat","top","cap"],"answers":{)"
          R"("CAT":{"startRow": 1, "startCol": 1, "direction": "across"},)"
          R"("TOP":{"clue":"Peak","startRow":9,"startCol":9,"direction":[0,1]},"OWL":[[1,1],[1,3]]})",
          "answers"),
      R"({"CAT":{"startRow": 1, "startCol": 1, "direction": "across"},)"
      R"("TOP":{"clue":"Peak","startRow":1,"startCol":3,"direction":[1,0]},)"
      R"("CAP":{"startRow":3,"startCol":1,"direction":"across"}})");
  EXPECT_EQ(
      mended(
          R"("grid":["CAT"],"words":["cat"],"answers":[)"
          R"({"word":"cat","path":[{"x":1,"y":1},{"x":2,"y":2},{"x":3,"y":1}]},{"word":"cat","x":2,"y":1,"dir":"H"}])",
          "answers"),
      R"([{"word":"cat","path":[{"x":1,"y":1},{"x":2,"y":1},{"x":3,"y":1}]}])");
}

TEST(Repair, NeverMovesAKeyedPlaceOrASecretWord) {
  EXPECT_EQ(
      mended(R"("grid":["ZZZ","PIN"],"words":["pig"],"secret_words":["pin"],"directions":["E"])"),
      R"(["PIG","PIN"])");
  EXPECT_THAT(
      mended(R"("grid":["CAT","ZZZ","CAT"],"words":["cat"],"answers":{"cat":[[3,1],[3,3]]})"),
      EndsWith(R"("ZZZ","CAT"])"));
  EXPECT_EQ(mended(R"("grid":["OWL","COZ"],"words":["cow"],"answers":{"owl":[[1,1],[1,3]]})"),
            R"(["OWL","COW"])");
}

TEST(Repair, NamesWhatCannotBeMended) {
  for (
      const auto& [fields, cause] : {
          std::pair(R"("grid":["CAT"],"words":["hippo","cat","dog"])",
                    "no room for 'hippo', 'dog'"),
          {R"("grid":["CAT.CAT"],"words":["cat"],"answers":{"cat":[[[1,1],[1,3]],[[1,5],[1,7]]]})",
           "two places for 'cat'"},
          {R"("grid":["AB","AB"],"words":["aa","bb","ab"],"answers":{"aa":[[1,1],[2,1]],"bb":[[1,2],[2,2]]})",
           "spell a second 'ab'"},
          {R"("grid":["CAT","DOG"],"words":["cat","dog"],"answers":{"cat":[[0,0],[0,2]],"dog":[[1,0],[1,2]]})",
           "give --base 0"},
          {R"("grid":["HELLO"],"words":["cat"],"message":"Hello!")",
           "and the message, there is no room for 'cat'"},
          {R"("grid":["HICATHO.CAT"],"words":["cat"],"message":"hi ho","answers":{"cat":[[1,9],[1,11]]})",
           "does not spell the message"},
          {R"("grid":["CAT","ZZZ"],"words":["кот"])", "not in the script of 'кот'"},
          {R"("grid":["CAT","DOG"],"words":["cat","dog"],"answers":{"cat":[[1,1],[3,1]],"dog":[[1,2],[3,2]]})",
           "column before its row"},
          {R"("grid":["CAT"],"words":[],"changes":"none")", "would be lost"},
          {R"("grid":["CAT"])", "words is missing"},
      })
    EXPECT_THAT(mended(fields, "error"), HasSubstr(cause));
}

TEST(Repair, SparesAHiddenMessage) {
  // The cheapest place for "hat" is in the message.
  for (const std::string_view says : {R"("leftover":true)", R"("message":"thot")"}) {
    EXPECT_THAT(mended(concat(R"("grid":["THOT","ZZZZ"],"words":["hat"],)", says)),
                StartsWith(R"(["THOT",)"));
  }
  EXPECT_EQ(mended(R"("grid":["HTOGERI","ZZZZZZZ"],"words":["tiger"],"leftover":true)"),
            R"(["HTIGERI","ZZZZZZZ"])");
}

TEST(Repair, OfAGeneratedBankKeepsItsMessagesOnAnyThreadCount) {
  engine::Recipe recipe;
  recipe.message = "Well done to all of you";
  io::StringSink made;
  engine::Tally tally;
  engine::Generation(engine::Mix::kWordSearch, recipe, {.count = 200}, true).write({made, tally});
  std::string bank;
  for_each_line(made.text, [&](std::string_view job) {
    bank += concat(std::string(job).insert(job.find("\"words\":[") + 9, R"("zephyr",)"), '\n');
  });
  const std::string jobs = repaired(bank);
  EXPECT_EQ(repaired(bank, {}, 3), jobs);
  std::size_t sound = 0;
  for_each_line(answer(jobs), [&](std::string_view result) {
    sound += result.find(R"("missing":0,"repeated":0,"leftover":"WELLDONETOALLOFYOU)") !=
                 std::string::npos &&
             result.find("false") == std::string::npos;
  });
  EXPECT_EQ(sound, 200U);
}

RC_GTEST_PROP(Repair, MakesEachWordAppearOnceOrSaysThatItCannot, (bool wrap)) {
  RandomPuzzle puzzle = any_puzzle({3, 6, 9, 17}, {1, 4, 7});
  puzzle.words.resize(1);
  if (*rc::gen::arbitrary<bool>()) puzzle.words[0] += "7";
  const std::string job = repaired(puzzle.job(wrap ? R"(,"wrap":true)" : ""));
  if (const std::string error = member_of(job, "error"); !error.empty()) {
    RC_ASSERT(error.starts_with("\"flawed: line 1: cannot be mended: the"));
  } else {
    RC_ASSERT(answer(job).find(R"("missing":0,"repeated":0,)") != std::string::npos);
    RC_ASSERT(member_of(repaired(job), "changes") == "[]");
  }
}

}  // namespace
}  // namespace puzzlemill::test
