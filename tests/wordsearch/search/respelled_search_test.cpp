#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

/// Each word's count, with spaces between.
std::string counts(std::string_view grid, std::string_view words, std::string_view options) {
  std::string result =
      answer(concat(R"({"count":true,"grid":)", grid, R"(,"words":)", words, ',', options, '}'));
  if (result.find(R"("error":"")") == std::string::npos) return result;
  std::string all;
  for (std::size_t at = 0; (at = result.find(R"("count":)", at)) != std::string::npos;)
    all += result[at += 8];
  return all;
}

TEST(Language, AWordIsAlsoFoundByItsRules) {
  EXPECT_EQ(counts(R"(["KAESE","BÄRXY","KÄSEX"])", R"(["Käse","Bär","Baer","Bar"])",
                   R"("language":"de-CH")"),
            "2110");
  EXPECT_EQ(
      counts(R"(["KAESE","KASEX"])", R"(["Käse"])", R"("language":"de","ignore_accents":true)"),
      "2");
  EXPECT_EQ(counts(R"(["ILIK","KEDİ","KEDI"])", R"(["ılık","kedi"])", R"("language":"tr")"), "12");
  EXPECT_EQ(counts(R"(["İLİK","ilik"])", R"(["ılık","ilik"])", R"("language":"TR_tr")"), "02");
  EXPECT_EQ(counts(R"(["ILIK"])", R"(["ılık"])", R"("language":"tr","case_sensitive":true)"), "0");
  EXPECT_EQ(counts(R"(["שלומ"])", R"(["שלום"])", R"("language":"he")"), "1");
  EXPECT_EQ(counts(R"(["ΤΣΑΙ","ΖΩΗΧ"])", R"(["τσάι","ζωή"])", R"("language":"el")"), "11");
  EXPECT_EQ(counts(R"(["ЕЖ"])", R"(["ёж"])", R"("language":"rus")"), "1");
}

TEST(Language, WhatIsNoTagIsPassedOver) {
  for (const char* value : {R"("Deutsch, Schweiz")", R"("")", "7", R"({"code":"de"})", R"("en")"})
    EXPECT_EQ(counts(R"(["KAESE","BÄRXY"])", R"(["Käse","Bär"])", concat(R"("language":)", value)),
              "01")
        << value;
}

TEST(Language, MatchesOnTheSameCellsAreOne) {
  // Only by the rules is this a palindrome.
  EXPECT_THAT(answer(R"({"grid":["םאמ"],"words":["מאם"],"language":"he"})"),
              HasSubstr(R"("matches":[{"start":[1,1],"end":[1,3],"dir":"E"}]})"));
  EXPECT_EQ(counts(R"(["ÄÄÄ","ÄÄÄ","ÄÄÄ"])", R"(["äää","ä"])",
                   R"("language":"de","wrap":true,"directions":["SE","NE","E"])"),
            "99");
}

TEST(Language, RaggedRowsAreCutIntoConjuncts) {
  for (const char* grid : {R"(["क्षमा","नदी"])", R"(["क्ष मा","न दी"])"}) {
    EXPECT_EQ(counts(grid, R"(["क्षमा","नदी"])", R"("language":"hi")"), "11");
    EXPECT_THAT(counts(grid, R"(["नदी"])", R"("language":"en")"), HasSubstr("ragged_grid"));
  }
  EXPECT_THAT(counts(R"(["क्षमा","न"])", R"(["न"])", R"("language":"hi")"),
              HasSubstr("ragged_grid"));
}

TEST(Spaces, APhraseIsAlsoFoundWithEachSpaceOnAHole) {
  const char* grid = R"(["SEA COW","SEACOW.","SE.ACOW","A.B.CAB"])";
  EXPECT_EQ(counts(grid, R"(["sea cow","seacow","a b c","a b ca b"])",
                   R"("spaces":true,"directions":["E"])"),
            "2110");
  EXPECT_THAT(
      answer(
          R"({"grid":["XBAER.EIS"],"words":["Bär Eis"],"spaces":true,"language":"de","leftover":true,)"
          R"("answers":[{"word":"bär eis","start":[1,2],"end":[1,9]}]})"),
      HasSubstr(
          R"("end":[1,9],"dir":"E"}]}],"missing":0,"repeated":0,"leftover":"X","verdicts":[true])"));
}

TEST(Spaces, ADictionaryFollowsBothOptions) {
  engine::Settings settings;
  settings.use_dictionary("Käse\nKaese\nsea cow\nyak");
  EXPECT_THAT(
      answer(R"({"grid":["KAESE..","SEA.COW"],"spaces":true,"language":"de","count":true})",
             settings),
      HasSubstr(
          R"([{"word":"Käse","count":1},{"word":"Kaese","count":1},{"word":"sea cow","count":1}])"));
}

TEST(IgnoreAccents, StrokesPointsAndVowelMarksGoToo) {
  EXPECT_EQ(counts(R"(["LODZ","ØLĐX","שלום","كتاب"])", R"(["Łódź","old","שָׁלוֹם","كِتَاب","كتأب"])",
                   R"("ignore_accents":true)"),
            "11110");
}

}  // namespace
}  // namespace puzzlemill::test
