#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

/// `wait_for FILE` returns once the file has something in it. Job control keeps bash from making
/// background jobs deaf to SIGINT.
constexpr std::string_view kPrelude = R"(
set -m
wait_for() { until [[ -s $1 ]]; do sleep 0.01; done; }
puzzlemill generate mixed --seed 1 -n 700 | sed '3s/.*/oops/; 400s/.*/{}/' >jobs
puzzlemill run jobs >whole 2>/dev/null
)";

Outcome run(const Shell& shell, std::string_view script) { return shell(concat(kPrelude, script)); }

TEST(Stop, ASignalEndsAnIdleRunAndSaysHowToGoOn) {
  for (const auto& [signal, status] : {std::pair("INT", "130\n"), std::pair("TERM", "143\n")}) {
    const Shell shell;
    const Outcome outcome = run(shell, concat(R"(mkfifo in; puzzlemill run in -o out & exec 3>in
      head -n 1 jobs >&3; wait_for out; kill -)",
                                              signal, R"( $!; wait $!; echo $?)"));
    EXPECT_EQ(outcome.out, status);
    EXPECT_THAT(outcome.err,
                HasSubstr("stopped after writing 1; to go on, run the same command with --resume"));
  }
}

TEST(Stop, AStalledReaderStillGetsWholeLines) {
  const Shell shell;
  const Outcome outcome = run(shell, R"(mkfifo pipe
    puzzlemill story --seed 5 -n 100000000 --format ndjson >pipe 2>said & exec 3<pipe
    head -c 5000000 <&3 >out; kill -TERM $!; wait $!; cat <&3 >>out; wc -l <out)");
  EXPECT_THAT(shell.read("out"), EndsWith("\"error\":\"\"}\n"));
  EXPECT_THAT(shell.read("said"),
              HasSubstr(concat("--seed 5 --start ", std::stoi(outcome.out), " -n ")));
}

TEST(Stop, FailFastEndsAtTheFirstFailureEvenWithInputStillOpen) {
  const Shell shell;
  const Outcome outcome =
      run(shell, R"(mkfifo in; puzzlemill run in --fail-fast -j 4 -o out & exec 3>in
    head -n 9 jobs >&3; wait $!; echo $?; head -n 3 whole | cmp - out
    puzzlemill run jobs --fail-fast -o out --resume; echo $?; wc -l <out
    puzzlemill run jobs --fail-fast -o whole --resume; echo $?)");
  EXPECT_EQ(outcome.out, "1\n1\n3\n2\n");
}

TEST(Resume, EndsLikeAnUnbrokenRunFromAnyByte) {
  const Shell shell;
  const Outcome outcome = run(shell, R"(size=$(wc -c <whole)
    for kept in 0 3 $(head -n 1 whole | wc -c) 5000 $((size / 2)) $((size - 1)) $size; do
      head -c $kept whole >out; gzip <jobs | puzzlemill run -o out --resume 2>said
      echo -n $?; cmp whole out; grep -c '2 of 700 jobs failed\|^stdin:400: unknown_type' said
    done
    head -c 99 /dev/zero >>out; puzzlemill run jobs -o out --resume; cmp whole out
    rm out; puzzlemill run jobs -o out --resume; cmp whole out)");
  EXPECT_EQ(outcome.out, "12\n12\n12\n12\n12\n12\n12\n");
}

TEST(Resume, KeepsUnseededStories) {
  const Shell shell;
  const Outcome outcome =
      shell(R"(yes '{"type":"story"}' | head -n 4 >jobs; puzzlemill run jobs >whole
    { head -n 2 whole; sed -n 3p whole | head -c 99; } >out
    puzzlemill run jobs -o out --resume; echo $?; wc -l <out; cmp <(head -n 2 whole) <(head -n 2 out))");
  EXPECT_EQ(outcome.out, "0\n4\n");
}

TEST(Resume, LeavesAnotherRunsFileAlone) {
  for (const char* attempt :
       {"head -n 99 whole >out; try jobs --count", "cp whole out; try <(head -n 699 jobs)",
        "head -n 99 whole | sed 50d >out; try jobs", "printf 'my notes' >out; try jobs",
        "head -n 99 whole >out; try jobs --format text",
        ": >out; exec 3>>out; flock 3; try jobs"}) {
    const Shell shell;
    const Outcome outcome = run(
        shell,
        concat(
            R"(try() { cp out before; puzzlemill run "$@" -o out --resume; echo $?; cmp before out; }; )",
            attempt));
    EXPECT_EQ(outcome.out, "2\n") << attempt;
  }
  const Shell shell;
  EXPECT_THAT(shell("puzzlemill run --resume -o a.zst").err,
              HasSubstr("compressed output cannot be resumed"));
}

TEST(Resume, NoticesAChangeToAnyOneResult) {
  // The first leaves the file its checkpoint, and the second does not.
  for (const char* keep : {"", "cp out copy; mv copy out"}) {
    const Shell shell;
    const Outcome outcome = shell(concat(R"(
      { yes '{"grid":["CAT","XXX","XXX"]}' | head -n 77; echo '{"grid":["WLO","XXX","DOG"]}'
        yes '{"grid":["CAT","XXX","XXX"]}' | head -n 500; } >jobs
      printf 'cat\nowl\ndog\n' >words; printf 'cat\nowl\ngod\n' >other
      puzzlemill run jobs --dictionary words -o out; cp out whole
      )",
                                         keep, R"(
      try() { puzzlemill run "$@" -o out --resume; echo -n $?; cmp whole out; }
      try jobs --dictionary other; try jobs --dictionary words --ignore-accents --max-matches 99
      try <(sed 78s/DOG/GOD/ jobs) --dictionary words
      sed 78s/DOG/GOD/ jobs >changed; try changed --dictionary words
      sed '9s/:/: /' jobs >spaced; try spaced --dictionary words
      try jobs --dictionary words)"));
    EXPECT_EQ(outcome.out, "202200") << keep << outcome.err;
  }
}

TEST(Resume, KeepsTheFailuresOfTheFirstRelease) {
  const Shell shell;
  shell.write("jobs", R"({"grid":["A"],"words":3})"
                      "\n"
                      R"({"grid":["A"],"words":"a"})"
                      "\n"
                      R"({"Word":"a"})"
                      "\n"
                      R"({"word":"a"})");
  const std::string kept =
      R"({"id":null,"type":"wordsearch","error":"bad_field: line 1: words must be an array, not 3"})"
      "\n"
      R"({"id":null,"type":"wordsearch","error":"bad_field: line 2: words must be an array, not the string 'a'"})"
      "\n"
      R"({"id":null,"type":"","error":"unknown_type: line 3: the job has no type, grid or word"})"
      "\n";
  shell.write("out", kept);
  EXPECT_EQ(shell("sed '3s/Word/word/' jobs | puzzlemill run -o out --resume").status, 2);
  EXPECT_THAT(shell("puzzlemill run jobs -o out --resume").err, HasSubstr("3 of 4 jobs failed"));
  EXPECT_THAT(shell.read("out"), StartsWith(kept + R"({"id":null,"type":"hangman")"));
}

TEST(Stop, ADocumentReplacesTheOldOneOnlyWhenItIsWhole) {
  const Shell shell;
  const Outcome outcome = run(shell, R"(mkfifo in; mkdir pages; echo old >pages/a.html
    puzzlemill run in -o pages/a.html & exec 3>in
    puzzlemill generate wordsearch >&3; until [[ -n $(find pages -name '.p*' -size +0) ]]; do sleep 0.01; done
    kill -INT $!; wait $!; ls -A pages; cat pages/a.html
    puzzlemill generate wordsearch -n 900 | TMPDIR=absent puzzlemill run -o pages/a.html; ls -A pages; cat pages/a.html
    puzzlemill solve data/orchard.txt -o pages/a.html; tail -n 1 pages/a.html)");
  EXPECT_EQ(outcome.out, "a.html\nold\na.html\nold\n</body></html>\n");
  EXPECT_THAT(outcome.err, HasSubstr("stopped; the output is as it was before"));
}

TEST(Output, IsCompressedByItsName) {
  const Shell shell;
  const Outcome outcome = run(shell, R"(for tool in gzip:GZ zstd:zst xz:xz bzip2:bz2; do
      out=out.${tool#*:}; unpack="${tool%:*} -dc $out"
      puzzlemill run jobs -j 3 -o $out; $unpack | cmp - whole && echo -n a
      puzzlemill story --seed 1 -n 5000 -o $out; cmp <($unpack) <(puzzlemill story --seed 1 -n 5000) && echo -n b
      puzzlemill run /dev/null -o $out; $unpack && echo -n c
    done)");
  EXPECT_EQ(outcome.out, "abcabcabcabc");
}

TEST(Output, IsKeptFromASecondRunAndFromOneThatReadsNothing) {
  const Shell shell;
  const Outcome outcome =
      run(shell, R"(cp whole out; (flock 3; puzzlemill run jobs -o out; echo $?) 3<out
    printf '\x1f\x8bjunk' | puzzlemill run -o out; echo $?; cmp whole out
    puzzlemill run /dev/null -o out; wc -c <out)");
  EXPECT_EQ(outcome.out, "2\n2\n0\n");
}

TEST(Output, AFullDiskLeavesWholeLines) {
  const Shell shell;
  const Outcome outcome = run(shell, "(ulimit -f 100; puzzlemill run jobs -o out; echo $?)");
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(shell.read("out"), EndsWith("}\n"));
  EXPECT_THAT(outcome.err, HasSubstr("out: cannot write: File too large"));
}

TEST(Progress, IsShownOnlyWhenWanted) {
  const Shell shell;
  EXPECT_THAT(run(shell, "puzzlemill run jobs --progress").err,
              testing::ContainsRegex("#\\] 100% 700 jobs, [0-9]+/s, 2 failed, 0:00:00 left\n"));
  EXPECT_THAT(run(shell, "puzzlemill run jobs --progress --quiet").err, Not(HasSubstr("/s")));
}

}  // namespace
}  // namespace puzzlemill::test
