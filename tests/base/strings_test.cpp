#include "base/strings.hpp"

#include <gtest/gtest.h>

#include "base/buffer.hpp"

namespace puzzlemill::test {
namespace {

TEST(Strings, WholeNumbersAreStrict) {
  EXPECT_EQ(parse_whole_number("010"), 10U);
  for (const char* bad : {"", "-1", "+1", "1.0", "1 ", "18446744073709551616"}) {
    EXPECT_FALSE(parse_whole_number(bad)) << bad;
  }
}

TEST(Strings, NumbersAreWrittenInDecimal) {
  Buffer out;
  for (const std::uint64_t number : {0UL, 9UL, 10UL, 105UL, 999UL, 1000UL, ~0UL})
    out.print(number, ' ');
  EXPECT_EQ(out.view(), "0 9 10 105 999 1000 18446744073709551615 ");
}

TEST(Strings, LinesEndInAnyWay) {
  std::vector<std::string_view> lines;
  for_each_line("a\r\nb\rc\n\nd", [&](std::string_view line) { lines.push_back(line); });
  EXPECT_EQ(join(lines, "|"), "a|b|c||d");
}

}  // namespace
}  // namespace puzzlemill::test
