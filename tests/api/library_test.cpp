#include <fstream>
#include <puzzlemill/puzzlemill.hpp>
#include <sstream>
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

template <class Call>
std::string thrown_by(Call call) {
  try {
    call();
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), StartsWith(error.code() + ": "));
    return error.what();
  }
  return "nothing";
}

TEST(Library, Solves) {
  const auto found =
      solve({"C É T", "A X O", "T O P"}, {"cat", "dog", "etc"},
            {.directions = {Direction::kEast}, .ignore_accents = true, .wrap = true});
  ASSERT_EQ(found.size(), 3U);
  EXPECT_TRUE(found[0].matches.empty() && found[1].matches.empty());
  EXPECT_EQ(found[2].word, "etc");
  EXPECT_TRUE((found[2].matches == std::vector<Match>{{{1, 2}, {1, 1}, Direction::kEast}}));
  EXPECT_THAT(thrown_by([] { solve({"AB", "C"}, {"a"}); }), StartsWith("ragged_grid: row 2"));
  EXPECT_THAT(thrown_by([] { solve({"AB"}, {"\xFF"}); }), StartsWith("bad_encoding"));
  EXPECT_THAT(thrown_by([] { solve({}, {"a"}); }), StartsWith("bad_field"));
}

TEST(Library, DrawsAndTellsAsJobsDo) {
  EXPECT_EQ(draw_hangman("boat", "atg").art, field(R"({"word":"boat","guesses":"atg"})", "art"));
  EXPECT_THAT(thrown_by([] { draw_hangman("a", "ab"); }), StartsWith("game_over"));
  const StoryOptions tiny = {R"({"things":["x"],"parts":["y"],"properties":["z"],"refusals":0})"};
  EXPECT_EQ(tell_story(1, 0, tiny), "That's my x! Its y is so z.");
  EXPECT_THAT(thrown_by([&] { tell_story(1, 1, tiny); }), HasSubstr("past the last story"));
  EXPECT_THAT(thrown_by([] { tell_story(1, 0, {"{"}); }), StartsWith("bad_json"));
  EXPECT_EQ(tell_story(7, 3, {.agree = true}),
            field(R"({"type":"story","seed":7,"index":3,"agree":true})", "text"));
}

TEST(Library, ProcessesAnyLine) {
  for (const char* job : {R"({"id":1,"word":"a"})", "{oops", "{\"word\":\"\xFF\"}"})
    EXPECT_EQ(process_job(job) + '\n', answer(job));
  EXPECT_THAT(process_job(""), HasSubstr("bad_json"));
}

TEST(Stream, IsAnsweredInOrder) {
  std::string jobs;
  for (int id = 0; id < 5000; ++id)
    jobs += concat(R"({"id":)", id, id == 77 ? "}\n" : ",\"grid\":[\"CAT\"]}\n");
  std::istringstream in(jobs);
  std::ostringstream out;
  const RunSummary summary = run(in, out, {.dictionary_text = "cat\n"});
  EXPECT_EQ(std::pair(summary.jobs, summary.failed), std::pair(5000UL, 1UL));
  engine::Settings settings;
  settings.use_dictionary("cat", 3);
  EXPECT_TRUE(out.str() == answer(jobs, settings));
}

TEST(Stream, AFailedOneThrows) {
  const auto running = [](const char* from, const char* to) {
    std::ifstream in(from);
    std::ofstream out(to);
    return thrown_by([&] { run(in, out); });
  };
  EXPECT_THAT(running("/no/such/file", "/dev/null"), StartsWith("io: jobs"));
  EXPECT_THAT(running("/", "/dev/null"), StartsWith("io: jobs"));
  EXPECT_THAT(running(PUZZLEMILL_SOURCE_DIR "/data/sample.ndjson", "/dev/full"),
              StartsWith("io: results"));
}

/// Knows only rows, and says where words start with an offset.
class RowsOnly final : public Strategy {
 public:
  explicit RowsOnly(std::size_t offset) : offset_(offset) {}
  [[nodiscard]] std::string name() const override { return "rows"; }

  void search(const CodedPuzzle& puzzle, Findings& findings) override {
    for (std::size_t word = 0; word < puzzle.words.size(); ++word) {
      const std::size_t at = puzzle.rows[0].find(puzzle.words[word]);
      findings.add(word, 0, at + offset_, Direction::kEast);
      findings.add(word, 0, at, Direction::kNorth);
    }
  }

 private:
  std::size_t offset_;
};

TEST(Library, ChecksAndTimesAUsersStrategy) {
  const auto comparing = [](std::size_t offset) {
    std::istringstream jobs(
        "oops\n"
        R"({"grid":["ЯЛЕС"],"words":["лес"],"directions":["E"]})");
    RowsOnly own(offset);
    return compare(jobs, {own}, {.repeats = 1});
  };
  const Comparison right = comparing(0);
  EXPECT_EQ(std::pair(right.jobs, right.left_out), std::pair(1UL, 1UL));
  EXPECT_THAT(right.timings,
              testing::Contains(testing::AllOf(testing::Field(&Timing::strategy, "rows"),
                                               testing::Field(&Timing::matches, 1))));
  EXPECT_EQ(thrown_by([&] { comparing(1); }), "bad_strategy: auto and rows disagree on line 2");
  EXPECT_THAT(thrown_by([&] { comparing(9); }), HasSubstr("which the puzzle does not have"));
}

}  // namespace
}  // namespace puzzlemill::test
