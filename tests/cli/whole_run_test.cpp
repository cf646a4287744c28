#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kCanLimitMemory = false;
#else
constexpr bool kCanLimitMemory = true;
#endif

Outcome with_jobs(std::string_view script) {
  return Shell()(concat(
      "puzzlemill generate mixed --seed 1 -n 3000 >jobs; puzzlemill run jobs >whole\n", script));
}

TEST(PackedInput, EveryKindIsReadWholeOrSaysThatItIsNot) {
  for (const char* tool : {"gzip", "zstd --long=31", "xz", "bzip2 -1"}) {
    const Outcome outcome = with_jobs(concat("pack() { ", tool, R"( -q -c; }
      { head -c 999 jobs | pack; tail -c +1000 jobs | pack; } | puzzlemill run | cmp - whole && echo -n a
      pack <jobs | head -c -9 | puzzlemill run >out; echo -n $?; cmp -n 99999 out whole
      { head -c -1 jobs | pack; echo more; } | puzzlemill run >out; echo -n $?; cmp out whole
      mkfifo in; puzzlemill run in -o first & exec 3>in; head -n 1 jobs | pack >&3
      until [[ -s first ]]; do sleep 0.01; done; echo -n b)"));
    EXPECT_EQ(outcome.out, "a22b") << tool;
    EXPECT_THAT(outcome.err, HasSubstr("what follows the last whole")) << tool;
  }
  EXPECT_EQ(
      with_jobs(
          R"({ printf '\x5b\x2a\x4d\x18\1\0\0\0a'; zstd <jobs; } | puzzlemill run | cmp - whole)")
          .status,
      0);
}

TEST(PackedInput, ParquetIsRefusedOnceAndBeforeAnyWork) {
  for (const char* command : {"run jobs table", "run <table", "solve jobs table", "solve <table",
                              "run jobs --dictionary table"}) {
    const Outcome outcome =
        with_jobs(concat(R"(printf 'PAR1\25\4\n\n' >table; puzzlemill )", command));
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr("this is a Parquet file")) << command;
  }
}

TEST(WholeRun, AnInputThatShrinksIsAFailure) {
  const Outcome outcome = with_jobs(R"(for n in $(seq 20); do cat jobs; done >long; set -o pipefail
    puzzlemill run long -j 1 | { read -r; truncate -s 99999 long; cat >/dev/null; })");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("long: the file became shorter"));
}

TEST(WholeRun, AnOutputThatTheShellOpenedIsAppendedTo) {
  EXPECT_EQ(with_jobs(R"(echo kept >log; ln -s /dev/stdout link
    for name in /dev/stdout /dev/fd/1 link; do puzzlemill run jobs -o $name >>log; done
    puzzlemill run jobs -o /dev/stderr 2>>log; head -n 1 log; wc -l <log)")
                .out,
            "kept\n12001\n");
}

TEST(WholeRun, AClosedDescriptorGoesToNoFile) {
  EXPECT_EQ(with_jobs(R"(puzzlemill story --format ndjson -o story 2>&-; head -c 1 story
    puzzlemill run jobs >&-; echo -n $?; puzzlemill run -o out <&-; echo -n $?)")
                .out,
            "{22");
}

TEST(WholeRun, AnOutputIsWhatItsNameSaysOrIsRefused) {
  for (const char* command :
       {"run jobs -o a.parquet", "run jobs -o a.CSV.gz", "run jobs -o a.html --format svg",
        "story -o a.json --format text", "generate hangman -o a.svg", "compare jobs --plot a.png",
        "compare jobs -o a --plot ./a", "compare jobs --plot -", "compare jobs --plot jobs"}) {
    const Outcome outcome = with_jobs(concat("puzzlemill ", command, "; echo -n $?; ls -d a*"));
    EXPECT_EQ(outcome.out, "2") << command;
  }
  EXPECT_EQ(
      with_jobs(
          R"(for name in a.SVG a.html a.jsonl a.txt; do puzzlemill solve data/orchard.txt -o $name; head -c 4 $name; done)")
          .out,
      R"(<svg<!DO{"idword)");
}

TEST(WholeRun, InAFolderEachThingThatCannotBeReadIsOneResult) {
  const Outcome outcome =
      Shell()(R"(mkdir -p bank/d other; cp data/orchard.txt bank/z; cp bank/z other/y; cd bank
    gzip <z | head -c 30 >$'a\e[2J'; ln -s absent b; ln -s c c; ln -s .. d/up; mkfifo e; printf 'PAR1\25' >f; ln -s ../other g
    cd ..; puzzlemill solve bank >text; echo $?; grep -c $'\e' text
    puzzlemill solve bank --format ndjson | jq -r '.id[5:6] + .error[:3]' | xargs)");
  EXPECT_EQ(outcome.out, "1\n0\naio: bio: cio: dio: eio: fio: g z\n");
  EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b")));
}

TEST(WholeRun, WhatUnpacksPastALimitIsRefused) {
  const Outcome outcome =
      Shell()(R"(yes A | head -c 300000000 | zstd -1 >large; yes A | head -n 2000000 | zstd >long
    puzzlemill solve large long data/orchard.txt --format ndjson | jq -r '.error[:9]' | xargs
    puzzlemill run /dev/null --dictionary large)");
  EXPECT_EQ(outcome.out, "too_large too_large\n");
  EXPECT_THAT(outcome.err, HasSubstr("large: it is longer than 200 MB"));
}

TEST(WholeRun, UnderAMemoryLimitFewerThreadsRunAndAHugeJobFailsAlone) {
  if (!kCanLimitMemory) GTEST_SKIP() << "A sanitizer needs terabytes of addresses.";
  const Outcome outcome = with_jobs(R"(
    { printf '{"grid":["é"],"wrap":true,"words":["é'; head -c 30000000 /dev/zero | tr '\0' a; echo '"]}'; } >huge
    ulimit -v 330000; puzzlemill run jobs -j 64 | cmp - whole && echo same
    cat huge jobs | puzzlemill run -j 1 >out; head -n 1 out | cut -c 1-99; tail -n +2 out | cmp - whole)");
  EXPECT_EQ(
      outcome.out,
      "same\n"
      R"({"id":null,"type":"","error":"too_large: line 1: there is not enough memory for the job"})"
      "\n");
}

TEST(WholeRun, HintsAndAdviceFitWhatWasTyped) {
  const Shell shell;
  EXPECT_EQ(shell("puzzlemill hangman --hint ' _ O A _ '").out,
            shell("puzzlemill hangman --hint _OA_").out);
  EXPECT_EQ(shell("puzzlemill hangman --hint '_OA_ '").out,
            shell("puzzlemill hangman --hint _OA_").out);
  shell("printf '%s\\n' {a..h}{i..p}{q..z} >pool");
  EXPECT_THAT(
      shell("puzzlemill generate wordsearch --seed 1 --size 16 --word-count 150 --words pool").err,
      testing::AnyOf(HasSubstr("a larger --size"), HasSubstr("raise --size")));
}

}  // namespace
}  // namespace puzzlemill::test
