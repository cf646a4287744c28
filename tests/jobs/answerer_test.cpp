#include "jobs/answerer.hpp"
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
  jobs::Settings settings;
  settings.mappings = {{"grid", {"data", "1", "cells"}}, {"id", {"name"}}};
  settings.kept_fields = {"meta", "absent"};
  EXPECT_EQ(
      answer(
          R"({"name":"n","m\u0065ta": {"a b": [1.50, 1e999]},"data":[0,{"cells":["A"]}],"words":[]})",
          settings),
      R"({"id":"n","type":"wordsearch","words":[],"missing":0,"repeated":0,"meta":{"a b":[1.50,1e999]},"absent":null,"error":""})"
      "\n");
  EXPECT_THAT(answer(R"({"meta":5})", settings),
              HasSubstr(R"("meta":5,"absent":null,"error":"unknown_type)"));
}

TEST(Answerer, AsksToBeReplacedOnceLargeJobsStop) {
  const jobs::Settings settings;
  jobs::Answerer answerer(settings);
  const auto is_bloated_after = [&](std::size_t padding) {
    Buffer out;
    jobs::Tally tally;
    answerer.answer(Buffer(concat(R"({"word":"a")", std::string(padding, ' '), '}')).view(), {}, 1,
                    {}, out, tally);
    return answerer.is_bloated();
  };
  EXPECT_FALSE(is_bloated_after(0) || is_bloated_after(1'000'000) || is_bloated_after(500'000));
  EXPECT_TRUE(is_bloated_after(0));
}

}  // namespace
}  // namespace puzzlemill::test
