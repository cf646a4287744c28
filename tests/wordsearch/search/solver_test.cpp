#include "base/strings.hpp"
#include "support/jobs.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::test {
namespace {

TEST(WordSearch, ResultsHaveTheDocumentedBytes) {
  EXPECT_EQ(
      answer(R"({"id":1,"grid":["CAT","AXO","TOP"],"words":["cat","dog"]})"),
      R"({"id":1,"type":"wordsearch","words":[{"word":"cat","matches":[{"start":[1,1],"end":[1,3],"dir":"E"},)"
      R"({"start":[1,1],"end":[3,1],"dir":"S"}]},{"word":"dog","matches":[]}],"missing":1,"repeated":1,"error":""})"
      "\n");
}

// The grid is from Stack Overflow's "Code Golf: word search solver" (CC BY-SA).
TEST(WordSearch, FindsTheClassicExample) {
  EXPECT_EQ(
      places(
          R"({"words":["codegolf"],"grid":["AIYRJJYTASVQTZE","XBXGRZPWVTBKUFO","EAFLVFJJIAGBAJK",)"
          R"("RESUREPUSCYRSYK","FBBQYTKOIKHEWGN","GLWZFRFHLORWARE","JAOSFUEHQVLOAZB","JFBGIFQXEEALWAC",)"
          R"("FWKZEUURZRTNPLD","FLMPHDFWHFECGWZ","BJSVOAOYDLMSTCR","BESJUVTCSOOXPFF","RJTLCVWRNWLQUFI",)"
          R"("BLTOOSQVKROWGND","BCDEJYELWXJDFXM"]})"),
      "codegolf 12,8-5,1 NW");
}

TEST(WordSearch, TheSameCellsAreOneMatch) {
  EXPECT_EQ(places(R"({"grid":["NOON"],"words":["noon","o"]})"),
            "noon 1,1-1,4 E; o 1,2-1,2 E; o 1,3-1,3 E");
  EXPECT_EQ(places(R"({"grid":["NOON"],"words":["noon"],"directions":["W"]})"), "noon 1,4-1,1 W");
  EXPECT_EQ(places(R"({"grid":[["ab","ab"]],"words":["abab","ab"]})"),
            "abab 1,1-1,2 E; ab 1,1-1,1 E; ab 1,2-1,2 E");
}

TEST(WordSearch, WholeCellsSpellAWord) {
  EXPECT_EQ(places(R"({"grid":[["Qu","I","Z"]],"words":["quiz","uiz"]})"), "quiz 1,1-1,3 E");
  EXPECT_EQ(places(R"({"grid":["STRASSE"],"words":["Straße"]})"), "Straße 1,1-1,7 E");
  EXPECT_EQ(places(R"({"grid":["Maß"],"words":["MASS","mas"]})"), "MASS 1,1-1,3 E");
  EXPECT_EQ(places(R"({"grid":["XE\u0301TE"],"words":["éte","ete"]})"), "éte 1,2-1,4 E");
}

TEST(WordSearch, MoreLettersThanThereAreCodes) {
  Buffer row;
  for (char32_t letter = U'一'; letter < U'一' + 300; ++letter)
    text::append_code_point(letter, row);
  EXPECT_EQ(places(concat(R"({"grid":[")", row.view(), R"("],"words":[")", row.view(), "\"]}")),
            concat(row.view(), " 1,1-1,300 E"));
}

TEST(WordSearch, OptionsAreFieldsThatBeatTheDefaults) {
  engine::Settings settings;
  settings.set_flag("--base", "0");
  EXPECT_EQ(places(R"({"grid":["Cat","cat"],"words":["cat"],"case_sensitive":true})", settings),
            "cat 1,0-1,2 E");
  EXPECT_EQ(places(R"({"grid":["ANO"],"words":["año"],"ignore_accents":true,"base":1})", settings),
            "año 1,1-1,3 E");
  EXPECT_EQ(field(R"({"board":["AAA"],"wordlist":[{"word":"aa"}],"count":true})", "words"),
            R"([{"word":"aa","count":2}])");
}

TEST(WordSearch, Audits) {
  EXPECT_EQ(
      field(R"({"grid":["CAT","b.É"],"words":["cat"],"leftover":true,"count":true})", "leftover"),
      "bÉ");
  EXPECT_EQ(places(R"({"grid":["TXCA"],"words":["cat","catxc"],"wrap":true})"), "cat 1,3-1,1 E");
  EXPECT_EQ(
      field(
          R"({"grid":["CAT","ABA"],"words":[],"directions":["E"],"answers":[)"
          R"({"word":"cat","start":[1,1],"end":[1,3]},{"word":"tac","start":[1,3],"end":[1,1]},)"
          R"({"word":"aba","start":[2,3],"end":[2,1]},{"word":"c","start":[0,99],"end":[0,99]}]})",
          "verdicts"),
      "[true,false,true,false]");
}

TEST(WordSearch, BadFieldsAreNamed) {
  for (const auto& [fields, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("words":["A"," - "])", "word 2, ' - ', has no letters"},
           {R"("words":[""])", "word 1, '', has no letters"},
           {R"("words":[["A"]])", "word 1 must be a string"},
           {R"("words":null)", "words is missing"},
           {R"("words":[],"base":2)", "base must be a whole number from 0 to 1, not 2"},
           {R"("words":[],"count":"yes")", "count must be true or false"},
           {R"("words":[],"directions":["up"])", "a direction must be one of E, SE"},
           {R"("words":[],"answers":[{"word":"A"}])", "answer 1, 'A', needs"}}) {
    EXPECT_THAT(error_of(concat(R"({"grid":["AB"],)", fields, '}')),
                StartsWith("bad_field: line 1: " + cause));
  }
}

TEST(WordSearch, TheMatchLimitIsExactAndSparesCounting) {
  engine::Settings settings;
  settings.max_matches = 3;
  EXPECT_EQ(field(R"({"grid":["AAA"],"words":["A"]})", "error", settings), "");
  EXPECT_THAT(field(R"({"grid":["AAAA"],"words":["A"]})", "error", settings),
              StartsWith("too_large"));
  EXPECT_EQ(field(R"({"grid":["AAAA"],"words":["A"],"count":true})", "error", settings), "");
}

TEST(WordSearch, ADictionaryListsWhatIsThereInItsOwnOrder) {
  engine::Settings settings;
  settings.dictionary =
      std::make_shared<wordsearch::Dictionary>("top\r\nat\n\nCat\ncat\ncat's\ndog\n Cats \nété", 3);
  for (const auto& kind : wordsearch::strategies()) {
    settings.make_strategy = kind.make;
    EXPECT_EQ(places(R"({"grid":["CATS","XPOT","ÉTÉЖ"],"directions":["E","W"]})", settings),
              "top 2,4-2,2 W; Cat 1,1-1,3 E; Cats 1,1-1,4 E; été 3,1-3,3 E")
        << kind.name;
    EXPECT_EQ(field(R"({"grid":["cat"],"count":true,"case_sensitive":true})", "words", settings),
              R"([{"word":"cat","count":1}])");
  }
  EXPECT_EQ(places(R"({"grid":[["TO","P"]]})", settings), "top 1,1-1,2 E");
}

TEST(WordSearch, TheReportIsForPeople) {
  EXPECT_EQ(answer(R"({"id":"\u001b","grid":["ANOX","N.QQ"],"words":["año","an"]})", {}, 1, "text"),
            "wordsearch \\x1b: 2 rows by 4 columns, 2 words\n"
            "  año  not found\n"
            "  an   row 1, column 1 --> row 1, column 2  (E)\n"
            "       row 1, column 1 --> row 2, column 1  (S)\n"
            "Missing: año\nWould be found with --ignore-accents: año\nRepeated: an\n\n"
            "  A N . .\n  N   . .\n\n");
}

TEST(WordSearch, LongOverlappingMatchesLeaveTheRightLeftover) {
  const std::string run(200'000, 'A');
  const std::string words = concat(R"("],"count":true,"leftover":true,"words":[")",
                                   run.substr(100'000), R"(",")", run.substr(50'000), "\"]");
  EXPECT_EQ(field(concat(R"({"grid":["AXA)", run, "YAA", words, '}'), "leftover"), "AXYAA");
  EXPECT_EQ(field(concat(R"({"grid":[")", run, "XAAY", run, words, R"(,"wrap":true})"), "leftover"),
            "XAAY");
}

}  // namespace
}  // namespace puzzlemill::test
