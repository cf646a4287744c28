#include "io/shard.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Shard, AnyNumberOfThemAddsUp) {
  const Shell shell;
  for (const std::string& jobs : {std::string(), std::string("{\"a\":1}\r\n\n\n{}\n{\"b\":2}"),
                                  concat("{}\n{\"", std::string(9000, 'x'), "\":1}\n{}\n")}) {
    shell.write("jobs", jobs);
    for (std::uint64_t count = 1; count < 30; ++count) {
      std::string joined;
      for (std::uint64_t number = 1; number <= count; ++number) {
        const std::string part =
            io::read_all(*io::Shard::of(shell.path_of("jobs"), number, count).open());
        EXPECT_TRUE(part.empty() || joined.empty() || joined.ends_with('\n'));
        joined += part;
      }
      EXPECT_EQ(joined, jobs) << count;
    }
  }
}

TEST(Shard, ErrorsNameTheirByte) {
  const Shell shell;
  shell.write("jobs",
              concat("\xEF\xBB\xBF{\"word\":\"a\"}\n\n[", std::string(65 << 20, ' '), "\noops\n"));
  EXPECT_THAT(shell("puzzlemill run jobs --shard 1/1").out,
              testing::AllOf(StartsWith(R"({"id":null,"type":"hangman")"),
                             HasSubstr("too_large: byte 17: "),
                             HasSubstr(concat("bad_json: byte ", 19 + (65 << 20), ": "))));
}

TEST(Shard, WhatCannotBeCutIsRefusedBeforeTheOutputIsTouched) {
  const Shell shell;
  shell(
      "echo '{}' | gzip >packed; echo '[{},{}]' >array; printf '{\\n}' >pretty; echo '{}' | iconv "
      "-t UTF-16 >wide; echo kept >out");
  for (const char* input : {"packed", "array", "pretty", "wide", "-", "<(echo)"}) {
    EXPECT_THAT(shell(concat("puzzlemill run --shard 1/2 -o out ", input)).err,
                HasSubstr("cannot be cut into shards"))
        << input;
  }
  EXPECT_EQ(shell("puzzlemill run --shard 0/2 -o out array").status, 2);
  EXPECT_EQ(shell.read("out"), "kept\n");
}

}  // namespace
}  // namespace puzzlemill::test
