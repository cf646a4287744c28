#include "formats/format.hpp"

#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(Formats, ConvertedJobsOfEveryKindGiveTheSameResults) {
  const Shell shell;
  const std::string jobs =
      shell("puzzlemill generate mixed --seed 2 -n 200 --answers --message hi").out +
      R"({"id":1,"type":"story","seed":0,"things":["x"],"plural_parts":[],"agree":true})"
      "\n"
      R"({"id":2,"type":"hangman_play","word":"fox","frames":true,"player":"fixed"})"
      "\n"
      R"({"id":3,"word":"été","guesses":["é","z"]})"
      "\n"
      R"({"id":4,"puzzle":"ABCD","width":2,"word_list":[],"case_sensitive":true})";
  const std::string results = answer(jobs);
  EXPECT_EQ(split(results, '\n').size(), 205U);
  EXPECT_THAT(results, Not(testing::ContainsRegex(R"("error":"[a-z])")));
  EXPECT_TRUE(answer(answer(jobs, {}, 1, "jobs")) == results);
}

TEST(Formats, ConvertingSearchesForNothingButStillChecks) {
  engine::Settings settings;
  settings.max_matches = 0;
  settings.keep_field("grid");
  settings.keep_field("note");
  EXPECT_EQ(answer(R"({"grid":"A A","words":["a"],"note":1})"
                   "\n"
                   R"({"grid":["AB","C"],"words":["a"]})"
                   "\n"
                   R"({"grid":["AB"],"words":["-"]})",
                   settings, 1, "jobs"),
            R"({"id":null,"type":"wordsearch","grid":["AA"],"words":["a"],"note":1})"
            "\n");
}

TEST(Formats, APictureShowsItsMatchesEvenIfTheyAreOnlyCounted) {
  for (const char* format : {"svg", "html"}) {
    const std::string picture = answer(R"({"grid":["CAT"],"words":["cat"]})", {}, 1, format);
    EXPECT_THAT(picture, HasSubstr("<path"));
    EXPECT_EQ(answer(R"({"grid":["CAT"],"words":["cat"],"count":true})", {}, 1, format), picture);
  }
}

TEST(Formats, AJobThatCannotBeDrawnFails) {
  const Outcome outcome = Shell()(R"(echo '{"word":"boat"}' | puzzlemill solve --format html)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("stdin:1: bad_field: this output format takes only"));
  EXPECT_THAT(outcome.out, EndsWith("<body>\n</body></html>\n"));
}

TEST(Output, LongPicturesKeepTheirOrderOnAnyNumberOfThreads) {
  const Shell shell;
  const std::string jobs = shell("puzzlemill generate wordsearch --seed 1 -n 500").out;
  const std::string html = answer(jobs, {}, 3, "html");
  EXPECT_TRUE(html == answer(jobs, {}, 1, "html"));
  const std::size_t keys = html.find("Answer key");
  EXPECT_LT(html.find(">1-499<"), keys);
  EXPECT_LT(html.find(">1-498<", keys), html.find(">1-499<", keys));
  EXPECT_THAT(html, EndsWith("</section>\n</body></html>\n"));

  const std::string svg = answer(jobs, {}, 3, "svg");
  EXPECT_TRUE(svg == answer(jobs, {}, 1, "svg"));
  const auto number_after = [&](std::size_t at, std::string_view mark) {
    return std::stod(svg.substr(at + mark.size(), 12));
  };
  const double last_top = number_after(svg.rfind("translate(0 "), "translate(0 ");
  EXPECT_NEAR(number_after(svg.find("height=\""), "height=\"") - last_top, last_top / 499.0, 100);
}

TEST(Output, PicturesAreWholeUpToADamagedInput) {
  const Shell shell;
  shell("puzzlemill generate wordsearch --seed 1 -n 50 | gzip | head -c -99 >cut");
  for (const auto& [format, end] : {std::pair("svg", "</g>\n</svg>\n"), {"html", "</html>\n"}}) {
    const Outcome outcome = shell(concat("puzzlemill run cut --format ", format));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.out.ends_with(end) && outcome.out.find(">1-40<") != std::string::npos);
    EXPECT_EQ(shell(concat("echo old >out; head -c 20 cut | puzzlemill run -o out --format ",
                           format, "; cat out"))
                  .out,
              "old\n");
  }
}

TEST(Formats, AConvertedJobCannotKeepAFieldThatIsMapped) {
  const Outcome outcome = Shell()("puzzlemill run --field wrap=none --keep wrap --format jobs");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--keep and --field both name 'wrap'"));
}

TEST(Output, OnlyLongPicturesNeedATemporaryFile) {
  const Shell shell;
  const auto drawing = [&](int count) {
    return shell(concat("puzzlemill generate wordsearch --seed 1 -n ", count,
                        " >jobs; TMPDIR=absent puzzlemill solve jobs --format svg -o out"));
  };
  EXPECT_EQ(drawing(5).status, 0);
  const Outcome outcome = drawing(500);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("absent: cannot make a temporary file (see TMPDIR)"));
}

TEST(Formats, AKindWithoutAReportIsShownFromItsTable) {
  struct Echo final : jobs::Handler {
    void clear() override {}
    Problem compute(const jobs::Needs& /*needs*/, jobs::Tally& /*tally*/) override { return {}; }
  } handler;
  const std::uint64_t size = 2;
  const Buffer text("a\x1b");
  const PaddedText view = text.view();
  handler.result_fields = {{"size", &size}, {"text", &view}};
  jobs::Job job;
  job.handler = &handler;
  io::StringSink sink;
  const auto writer = engine::format_named("text").open({sink})->make_writer();
  writer->add(job);
  EXPECT_THAT(concat(writer->bytes.view()), EndsWith(": \n  size: 2\n  text: \"a\\u001b\"\n\n"));
}

}  // namespace
}  // namespace puzzlemill::test
