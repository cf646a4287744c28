#include "base/strings.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

TEST(Jobs, IdsAreEchoedExactly) {
  for (const char* id : {"0", "9007199254740993", "18446744073709551615", "-9223372036854775808",
                         "\"007\"", "null"}) {
    EXPECT_THAT(answer(concat(R"({"word":"A","id":)", id, '}')),
                StartsWith(concat(R"({"id":)", id, ',')));
  }
  EXPECT_THAT(error_of(R"({"id":1.5,"word":"A"})"), StartsWith("bad_field"));
}

TEST(Jobs, AFailureKeepsWhatIsKnown) {
  EXPECT_EQ(answer(R"({"id":7,"type":"hangman"})"),
            R"({"id":7,"type":"hangman","error":"bad_field: line 1: word is missing or empty"})"
            "\n");
  EXPECT_THAT(answer(R"({"id":7,"type":"sudoku"})"),
              StartsWith(R"({"id":7,"type":"","error":"unknown_type: line 1: 'sudoku')"));
  EXPECT_THAT(error_of("{}"), StartsWith("unknown_type"));
}

TEST(Jobs, NullIsAbsentAndAGridDecidesTheType) {
  EXPECT_EQ(field(R"({"type":null,"word":"A","grid":null})", "type"), "hangman");
  EXPECT_EQ(field(R"({"word":"A","grid":["A"],"words":[]})", "type"), "wordsearch");
}

TEST(Jobs, FieldsAreMappedAndKept) {
  engine::Settings settings;
  settings.fields.mappings = {{"grid", {"data", "1", "cells"}}, {"id", {"name"}}};
  settings.keep_field("meta");
  settings.keep_field("absent");
  EXPECT_EQ(
      answer(
          R"({"name":"n","m\u0065ta": {"a b": [1.50, 1e999]},"data":[0,{"cells":["A"]}],"words":[]})",
          settings),
      R"({"id":"n","type":"wordsearch","words":[],"missing":0,"repeated":0,"meta":{"a b":[1.50,1e999]},"absent":null,"error":""})"
      "\n");
  EXPECT_THAT(answer(R"({"meta":5})", settings),
              HasSubstr(R"("meta":5,"absent":null,"error":"unknown_type)"));
}

TEST(Jobs, OfAFieldGivenTwiceTheLastCounts) {
  EXPECT_EQ(places(R"({"grid":0,"grid":"OXXX","width":4,"width":2,"words":["ox"],"base":1,)"
                   R"("base":0,"directions":["S"]})"),
            "ox 0,0-1,0 S");
}

TEST(Jobs, AFieldsOwnNameBeatsItsOthersWhichAreThenNotRead) {
  EXPECT_EQ(places(R"({"puzzle":17,"board":["XO"],"grid":["OX"],"wordlist":0,"words":["ox"]})"),
            "ox 1,1-1,2 E");
  EXPECT_EQ(places(R"({"board":["XO"],"puzzle":["OX"],"wordsToSearchFor":["ox"],"rows":"two"})"),
            "ox 1,1-1,2 E");
  EXPECT_EQ(places(R"({"grid":["OX"],"words":["ox"],"wordsToSearchFors":0,"max_matches":0})"),
            "ox 1,1-1,2 E");
  EXPECT_EQ(error_of(R"({"type":"wordsearch","words":[]})"), "bad_field: line 1: grid is missing");
}

}  // namespace
}  // namespace puzzlemill::test
