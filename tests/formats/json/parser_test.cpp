#include "base/strings.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

TEST(Json, MistakesAreNamedWithTheirColumn) {
  EXPECT_EQ(error_of(R"({"word":"é" "x":1})"),
            R"(bad_json: line 1: expected ',' or '}' at column 13, found '"x":1}')");
  EXPECT_EQ(error_of(R"({"word":"A)"),
            "bad_json: line 1: expected a closing quote but the text ends");
  EXPECT_EQ(error_of("{\"word\":\"caf\xE9\"}"),
            "bad_encoding: line 1: the byte \\xe9 at column 13 is not UTF-8");
  EXPECT_THAT(error_of(R"({"word":"\ud800"})"), StartsWith("bad_encoding: "));
  for (const char* job : {R"({"word":"A","x":[tru]})", R"({"word":"A"} x)",
                          R"({"word":"A","x":01})", R"({"word":"\q"})", "7"}) {
    EXPECT_THAT(error_of(job), StartsWith("bad_json: line 1: ")) << job;
  }
}

TEST(Json, AHugeNumberInAnUnknownFieldCostsNoJob) {
  EXPECT_EQ(
      field(R"({"x":[123456789012345678901234567890,1e999,1e00000000000000000001],"word":"A"})",
            "pattern"),
      "_");
  EXPECT_THAT(error_of(R"({"id":18446744073709551616,"word":"A"})"), StartsWith("bad_field: "));
}

TEST(Json, AFractionOfManyDigitsIsNoWholeNumber) {
  for (const char* seed : {"18446744.073709551616", "0.00000000000000000000001"})
    EXPECT_THAT(error_of(concat(R"({"type":"story","seed":)", seed, '}')),
                StartsWith("bad_field: "));
  EXPECT_EQ(field(R"({"type":"story","seed":7.00000000000000000000000})", "seed"), "7");
}

TEST(Json, BlanksMayFollowAnyItem) {
  EXPECT_EQ(field(R"({ "grid" : [ "CA" ,"T " , "XY"] ,"words":["ca" ,"zz"] } )", "missing"), "1");
}

TEST(Json, NestingStopsPastSixtyFour) {
  for (const char* innermost : {"", "1"}) {
    const auto nested = [&](std::size_t depth) {
      return concat(R"({"word":"A","x":)", std::string(depth - 1, '['), innermost,
                    std::string(depth - 1, ']'), '}');
    };
    EXPECT_EQ(error_of(nested(64)), "");
    EXPECT_THAT(error_of(nested(65)), StartsWith("too_large: "));
  }
}

TEST(Json, StringsAreEscapedOnTheWayOut) {
  EXPECT_EQ(field(R"({"id":"a \"long\" one\\, past sixteen\n\u0001é","word":"A"})", "id"),
            "a \"long\" one\\, past sixteen\n\x01é");
}

}  // namespace
}  // namespace puzzlemill::test
