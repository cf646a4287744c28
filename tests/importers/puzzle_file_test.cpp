#include "importers/puzzle_file.hpp"

#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

using importers::PuzzleFile;

/// The same bytes again and again, which counts how many it has given.
class Endless final : public io::Source {
 public:
  Endless(std::string_view line, std::size_t& given) : line_(line), given_(given) {}

  std::size_t read(char* to, std::size_t most) override {
    const std::size_t count = line_.copy(to, most, given_ % line_.size());
    given_ += count;
    return count;
  }
  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  std::string_view line_;
  std::size_t& given_;
};

/// The jobs as they are handed on, after a '!' if they were taken for Windows-1252.
std::string jobs_in(std::string bytes) {
  std::string said;
  const PuzzleFile file =
      PuzzleFile::open(io::open_bytes(std::move(bytes)), "", {[&] { said += '!'; }});
  const std::string jobs = file.jobs ? io::read_all(*file.jobs) : "no jobs";
  return said + jobs;
}

std::string times(std::size_t count, std::string_view text) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

TEST(PuzzleFile, JobsAreStreamed) {
  constexpr std::size_t kMegabyte = 1 << 20;
  std::size_t given = 0;
  const PuzzleFile file =
      PuzzleFile::open(std::make_unique<Endless>("{\"grid\":[\"AB\"]}\n", given), "", {});
  ASSERT_EQ(file.form, PuzzleFile::Form::kJobs);
  std::string taken;
  io::read_up_to(*file.jobs, 3 * kMegabyte, taken);
  EXPECT_LT(given, 4 * kMegabyte);
}

TEST(PuzzleFile, LongJobsAreReadAsShortOnesAre) {
  for (const std::size_t count : {1, 200'000}) {
    const std::string plain = times(count, "{\"a\":1}\n");
    EXPECT_TRUE(jobs_in("```json\n" + plain + "// end\n```") ==
                "       \n" + plain + "      \n   ");
    const auto amid_plain = [&](const char* job) { return (plain + job).append(plain); };
    EXPECT_TRUE(jobs_in(amid_plain("{\"\xE9\x81\":1}\n")) == '!' + amid_plain("{\"é\u0081\":1}\n"));
    const std::string one_line = '[' + times(count, "{\"語// \":\"я\"},") + "{}]";
    EXPECT_TRUE(jobs_in(one_line) == one_line);
  }
}

TEST(PuzzleFile, AJobOnAFencesLineIsKept) {
  EXPECT_EQ(jobs_in("```json{\"a\":1}\n```{\"b\":2}"), "       {\"a\":1}\n   {\"b\":2}");
}

TEST(PuzzleFile, ALongFileIsWindows1252EvenIfItsStartLooksLikeUtf8) {
  const Shell shell;
  const std::string filler = times(100'000, "{\"word\":\"a\"}\n");
  shell.write("jobs", "{\"word\":\"JOS\xC9\x92S\"}\n" + filler + "{\"word\":\"\xE9\"}\n");
  const Outcome outcome = shell("puzzlemill solve jobs --format jobs");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out.substr(0, 100), HasSubstr("JOSÉ’S"));
  EXPECT_TRUE(outcome.out.ends_with("\"é\"}\n"));
}

TEST(PuzzleFile, JobsBeforeDamageAreAnsweredAsByRun) {
  const Shell shell;
  for (const int count : {300, 3000}) {
    shell(concat("puzzlemill generate wordsearch --seed 1 -n ", count,
                 " | gzip | head -c -999 >cut"));
    const Outcome solved = shell("puzzlemill solve cut --format ndjson");
    EXPECT_EQ(solved.status, 1);
    EXPECT_GT(std::ranges::count(solved.out, '\n'), count - 20);
    const std::string answered = shell("puzzlemill run cut").out;
    EXPECT_TRUE(solved.out.starts_with(answered));
    EXPECT_THAT(solved.out.substr(answered.size()), HasSubstr("io: line"));
  }
}

}  // namespace
}  // namespace puzzlemill::test
