#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

/// Holds a command, run among the files of golden/, to one of them.
void expect_golden(std::string_view command, std::string_view file, int status = 0) {
  const Shell shell;
  const Outcome outcome =
      shell(concat("cp '" PUZZLEMILL_SOURCE_DIR "'/tests/formats/golden/* .; ", command));
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_EQ(outcome.out, shell.read(file));
}

TEST(Golden, TextReport) {
  expect_golden("puzzlemill solve puzzles.ndjson", "puzzles.txt");
  expect_golden("puzzlemill run games.ndjson --format text --keep note", "games.txt", 1);
}

TEST(Golden, Svg) { expect_golden("puzzlemill solve puzzles.ndjson --format svg", "puzzles.svg"); }

TEST(Golden, Html) {
  expect_golden("puzzlemill solve puzzles.ndjson --format html", "puzzles.html");
}

TEST(Golden, Jobs) {
  expect_golden("puzzlemill solve puzzles.ndjson --format jobs", "puzzles.jobs");
}

TEST(Golden, ThePictureInTheReadme) {
  const Shell shell;
  const Outcome outcome =
      shell("puzzlemill solve data/orchard.txt --format svg | cmp - '" PUZZLEMILL_SOURCE_DIR
            "/docs/orchard.svg'");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
}

}  // namespace
}  // namespace puzzlemill::test
