#include "importers/puzzle_file.hpp"

#include "support/jobs.hpp"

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
  const PuzzleFile file = PuzzleFile::open(io::open_bytes(std::move(bytes)), [&] { said += '!'; });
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
      PuzzleFile::open(std::make_unique<Endless>("{\"grid\":[\"AB\"]}\n", given), [] {});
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
    EXPECT_TRUE(jobs_in(plain + "{\"\xE9\x81\":1}\n" + plain) ==
                '!' + plain + "{\"é\u0081\":1}\n" + plain);
    const std::string one_line = '[' + times(count, "{\"語// \":\"я\"},") + "{}]";
    EXPECT_TRUE(jobs_in(one_line) == one_line);
  }
}

}  // namespace
}  // namespace puzzlemill::test
