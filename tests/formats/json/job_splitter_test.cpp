#include "formats/json/job_splitter.hpp"

#include <zlib.h>
#include <zstd.h>

#include "base/limits.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "io/filters.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

/// Gives few bytes at a time, as a pipe may.
class Trickle final : public io::Source {
 public:
  Trickle(std::string_view bytes, std::size_t step)
      : source_(io::open_bytes(std::string(bytes))), step_(step) {}
  std::size_t read(char* to, std::size_t most) override {
    return source_->read(to, std::min(most, step_));
  }
  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  std::unique_ptr<io::Source> source_;
  std::size_t step_;
};

/// Each job as "LINE:TEXT|", without white space, and then any failure of the input.
std::string frames(std::string_view bytes, std::size_t step) {
  std::string found;
  try {
    json::JobSplitter reader(io::decoded(std::make_unique<Trickle>(bytes, step), "in"));
    for (json::Batch batch; reader.next(batch, 2);) {
      for (const json::Record& record : batch.records) {
        std::string text(batch.text_of(record));
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n' || byte == '\r'; });
        if (const auto problem = json::problem_of(record.flaw)) text = name_of(problem.code());
        found += concat(record.line, ':', text, '|');
      }
    }
  } catch (const io::Error& error) {
    found += error.what();
  }
  return found;
}

std::string frames(std::string_view bytes) {
  std::string whole = frames(bytes, 1 << 20);
  for (const std::size_t step : {1, 3, 17}) EXPECT_EQ(frames(bytes, step), whole) << step;
  return whole;
}

std::string gzipped(std::string text) {
  std::string packed(text.size() + 100, '\0');
  z_stream stream{};
  deflateInit2(&stream, 6, Z_DEFLATED, 31, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

TEST(JobSplitter, BlankLinesCountButGiveNoJob) {
  EXPECT_EQ(frames("\xEF\xBB\xBF{\"a\":1}\r\n \r\n\n\xEF\xBB\xBF{\"b\":2}"),
            R"(1:{"a":1}|4:{"b":2}|)");
  EXPECT_EQ(frames(""), "");
}

TEST(JobSplitter, ALineBreakEndsABrokenJob) {
  EXPECT_EQ(frames("{\"a\":[\n{\"b\":2}\n{\"c\":3}\n"), R"(1:{"a":[|2:{"b":2}|3:{"c":3}|)");
  EXPECT_EQ(frames("one\ntwo\n{\"c\":3}\n"), R"(1:one|2:two|3:{"c":3}|)");
}

TEST(JobSplitter, ArraysAndPrettyJobsAreCutAtTheirBrackets) {
  EXPECT_EQ(frames(R"([{"a":"}]\"\\ and sixteen more"},)"
                   "\n"
                   R"([1],7,"x,y",{"b":{"c":[]}}])"),
            R"(1:{"a":"}]\"\\andsixteenmore"}|2:[1]|2:7|2:"x,y"|2:{"b":{"c":[]}}|)");
  EXPECT_EQ(frames("{\n\"a\":[\n{},\n{}]\n}\n\n{\n}{}"), R"(1:{"a":[{},{}]}|7:{}|8:{}|)");
  EXPECT_EQ(frames("{\"a\":1,\n \"b\":2}\n{\"c\":\n3}"), R"(1:{"a":1,"b":2}|3:{"c":3}|)");
  EXPECT_EQ(frames("[\n]\n"), "");
}

TEST(JobSplitter, ABrokenPrettyJobCostsOnlyItself) {
  EXPECT_EQ(frames("[\n{\"a\":1,\n{\"b\":\"open},\n{\"c\":[1},\n{\"d\":4}\n]"),
            R"(2:{"a":1,|3:{"b":"open},|4:{"c":[1}|5:{"d":4}|)");
  EXPECT_EQ(frames("[{\"a\":1},\n"), R"(1:{"a":1}|2:bad_json|)");
}

TEST(JobSplitter, ATextPuzzleIsOneMistake) {
  EXPECT_EQ(frames("C A T\nD O G\n\ncat\n"), "1:bad_json|");
  EXPECT_EQ(frames("[GAME] find\nCAT\n"), "1:bad_json|");
  EXPECT_THAT(error_of("CAT\nDOG\n"), HasSubstr("puzzlemill solve"));
}

TEST(JobSplitter, AnOverlongJobIsSkipped) {
  const std::string huge = R"({"a":")" + std::string(limits::kJobBytes + 500'000, 'x') + "\"}";
  EXPECT_EQ(frames("{}\n" + huge + "\n{}", 1 << 20), "1:{}|2:too_large|3:{}|");
  EXPECT_EQ(frames("[{},\n" + huge + ",\n{}]", 1 << 20), "1:{}|2:too_large|3:{}|");
}

TEST(Decode, Utf16InEitherOrder) {
  const std::u16string text = u"\uFEFF{\"a long enough name\":\"я😀\"}\n{\"b\":\"\xD800\"}";
  std::string bytes(reinterpret_cast<const char*>(text.data()), 2 * text.size());
  const std::string wanted = "1:{\"alongenoughname\":\"я😀\"}|2:{\"b\":\"\xFF\"}|";
  EXPECT_EQ(frames(bytes), wanted);
  EXPECT_EQ(frames(bytes.substr(2)), wanted);
  for (std::size_t at = 0; at < bytes.size(); at += 2) std::swap(bytes[at], bytes[at + 1]);
  EXPECT_EQ(frames(bytes), wanted);
}

TEST(Decode, Utf16ThatEndsInsideACharacterCostsOnlyTheLastJob) {
  const std::u16string text = u"{}\n{\"\xDC00\":1}\n{😀";
  const std::string bytes(reinterpret_cast<const char*>(text.data()), 2 * text.size());
  for (const std::size_t cut : {1, 2, 3})
    EXPECT_EQ(frames(bytes.substr(0, bytes.size() - cut)), "1:{}|2:{\"\xFF\":1}|3:{\xFF|") << cut;
}

TEST(Decode, EveryByteOfWindows1252IsACharacter) {
  Buffer text;
  io::append_as_utf8("\x80\x81\x8D\x8F\x90\x9D\x9F\xE9", io::Encoding::kWindows1252, text);
  EXPECT_EQ(text.view(), "€\u0081\u008D\u008F\u0090\u009DŸé");
}

TEST(Decode, CompressedInputKeepsWhatCameBeforeTheDamage) {
  const std::string first = "{\"a\":1}\n{\"b\"";
  EXPECT_EQ(frames(gzipped(first) + gzipped(":2}")), R"(1:{"a":1}|2:{"b":2}|)");
  EXPECT_EQ(frames(gzipped(first) + gzipped(":2}").substr(0, 5)),
            R"(1:{"a":1}|in: what follows the last whole gzip stream is cut short)");
  EXPECT_EQ(frames(gzipped(first) + "rubbish"),
            R"(1:{"a":1}|in: what follows the last whole gzip stream is corrupt)");
  std::string packed(100, '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), "{}\n", 3, 1));
  EXPECT_EQ(frames(packed + packed), "1:{}|2:{}|");
  EXPECT_EQ(frames(packed + packed.substr(0, 6)),
            "1:{}|in: what follows the last whole zstd stream is cut short");
}

}  // namespace
}  // namespace puzzlemill::test
