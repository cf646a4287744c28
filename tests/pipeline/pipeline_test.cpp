#include "pipeline/pipeline.hpp"

#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

/// Writes each number on a line, some of them very long, and throws at one.
class Counter final : public pipeline::Worker {
 public:
  explicit Counter(std::uint64_t fails_at) : fails_at_(fails_at) {}

  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            jobs::Tally& tally) override {
    const std::uint64_t number = items.first + index;
    part.bytes.print(number, std::string(number / 10 == 900 ? 1 << 20 : 0, '.'), '\n');
    if (number == fails_at_) throw std::runtime_error("failed");
    ++tally.jobs;
  }

 private:
  std::uint64_t fails_at_;
};

std::string count_to(std::uint64_t count, std::size_t threads, std::uint64_t fails_at = ~0ULL) {
  pipeline::NumberFeed feed(0, count);
  io::StringSink sink;
  jobs::Tally tally;
  try {
    pipeline::run(feed, {[&] { return std::make_unique<Counter>(fails_at); }}, sink, {threads},
                  tally);
  } catch (const std::runtime_error& error) {
    sink.text += error.what();
  }
  std::erase(sink.text, '.');
  return concat(sink.text, tally.jobs);
}

std::string numbers_below(std::uint64_t count) {
  std::string lines;
  for (std::uint64_t number = 0; number < count; ++number) lines += concat(number, '\n');
  return lines;
}

TEST(Pipeline, KeepsTheOrderOnAnyNumberOfThreads) {
  for (const std::size_t threads : {1, 2, 7}) {
    EXPECT_TRUE(count_to(30'000, threads) == numbers_below(30'000) + "30000") << threads;
  }
}

TEST(Pipeline, WritesAllThatCameBeforeAFailure) {
  EXPECT_TRUE(count_to(30'000, 4, 5000) == numbers_below(5000) + "failed5000");
}

TEST(Pipeline, BadLinesKeepTheirTrueNumbers) {
  std::string jobs;
  for (int line = 1; line <= 9000; ++line)
    jobs += line % 3000 == 0 ? "oops\n" : line % 7 == 0 ? "\n" : "{\"word\":\"A\"}\n";
  const std::string results = answer(jobs, {}, 3);
  EXPECT_TRUE(results == answer(jobs));
  for (const int line : {3000, 6000, 9000})
    EXPECT_THAT(results, HasSubstr(concat("bad_json: line ", line, ':')));
}

}  // namespace
}  // namespace puzzlemill::test
