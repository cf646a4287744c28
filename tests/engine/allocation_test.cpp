#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "engine/run.hpp"

namespace {
std::atomic<std::size_t> allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace puzzlemill::test {
namespace {

/// Notes the allocations so far at each write.
class Meter final : public io::Sink {
 public:
  Meter() { readings.reserve(10'000); }
  void write(std::string_view /*bytes*/) override { readings.push_back(allocations); }

  std::vector<std::size_t> readings;
};

TEST(Allocation, NoneAfterWarmUp) {
  const std::string sample =
      io::read_all(*io::open_file(PUZZLEMILL_SOURCE_DIR "/data/sample.ndjson")) +
      R"({"grid":[["Qu","I","Z"]],"words":["quiz"],"leftover":true})"
      "\n"
      R"({"grid":["MAß","SSÄ","XXX"],"words":["mass","sä"],"wrap":true})"
      "\n"
      R"({"type":"story","seed":1,"things":["cat"]})"
      "\n"
      R"({"type":"story","seed":1,"grammar":{"origin":"[a:#b.s#]#a.a#","b":["x","y"]},"label":"b"})"
      "\n"
      R"({"grid":["AB","DC"],"words":["abc","ba"],"bent":true})"
      "\n"
      R"({"type":"wordsearch_grade","grid":["AB"],"words":["ab"],"response":"AB: 1,1 east"})"
      "\n"
      R"({"word":"молоко","guesses":"оя"})"
      "\n"
      R"({"grid":["ABCDEFGHIJKLMNOPQRST"],"words":["a","b","c","d","e","f","g","h","i"]})"
      "\n";
  std::string jobs;
  for (int times = 0; times < 20'000; ++times) jobs += sample;
  const auto input = engine::Input::bytes("jobs", jobs);
  Meter meter;
  jobs::Tally tally;
  engine::JobRun({&input, 1}, {}).write(engine::format_named("ndjson"), {meter, tally});
  ASSERT_EQ(tally.failed, 0U);
  ASSERT_GT(meter.readings.back(), 0U);
  EXPECT_EQ(meter.readings.back(), meter.readings[meter.readings.size() * 2 / 3]);
}

}  // namespace
}  // namespace puzzlemill::test
