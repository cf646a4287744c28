#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/series.hpp"
#include "io/error.hpp"
#include "pipeline/pipeline.hpp"
#include "story/json.hpp"

namespace puzzlemill::cli {
namespace {

struct Corpus {
  Series series;
  story::Plot plot;
  const story::Theme& theme;
  std::uint64_t stories;
  bool as_text;
  bool on_terminal;
};

class StoryWorker final : public pipeline::Worker {
 public:
  explicit StoryWorker(const Corpus& corpus) : corpus_(corpus) {
    if (const auto problem = teller_.learn(corpus.theme)) throw std::logic_error(problem.cause());
  }

  void work(const pipeline::Items& items, std::size_t at, Buffer& out,
            jobs::Tally& tally) override {
    const std::uint64_t index = items.first + at;
    teller_.tell(corpus_.plot, corpus_.series.seed, index, corpus_.stories);
    ++tally.jobs;
    if (corpus_.as_text) {
      if (index > corpus_.series.start) out.append('\n');
      corpus_.on_terminal ? out.append(text::printable_lines(teller_.text()))
                          : out.append(teller_.text());
      out.append('\n');
    } else {
      out.print(R"({"id":")", corpus_.series.seed, '-', index, R"(","type":"story")");
      story::write_result(corpus_.series.seed, index, teller_, out);
      out.append(",\"error\":\"\"}\n");
    }
  }

 private:
  const Corpus& corpus_;
  story::Teller teller_;
};

int run(const Arguments& arguments) {
  const std::string path = arguments.text("--theme");
  const auto check = [&](const Problem& problem) {
    if (problem) throw io::Error(path, problem.cause());
  };
  story::ThemeFile file;
  check(file.read(arguments.has("--theme") ? read_text(path) : "{}"));
  const bool as_text = arguments.choice("--format", {"text", "ndjson"}) == "text";
  Corpus corpus = {Series(arguments), file.plot(), file.theme(), 0, as_text, false};
  corpus.plot.distinct |= arguments.has("--distinct");
  corpus.plot.agree |= arguments.has("--agree");
  story::Teller teller;
  check(teller.learn(corpus.theme));
  check(teller.count(corpus.plot, corpus.stories));
  const Series& series = corpus.series;
  if (series.start + series.count > corpus.stories) {
    throw UsageError("only {} different stories exist, so there cannot be {} from index {}",
                     corpus.stories, series.count, series.start);
  }

  Output output(arguments, {}, series.advice());
  corpus.on_terminal = output.sink().is_terminal();
  series.announce();
  pipeline::NumberFeed feed(series.start, series.count);
  output.run(feed, [&] { return std::make_unique<StoryWorker>(corpus); });
  return output.finish();
}

}  // namespace

Command story_command() {
  return {
      "story",
      "Write \"That's not my ...\" stories, no two alike",
      "",
      0,
      0,
      all_of({series_options(),
              {{"--theme", 0, "FILE", "Word lists and sentence templates, as JSON"},
               {"--distinct", 0, "", "No part and no property twice in a story"},
               {"--agree", 0, "", "Write \"are\" after a plural part"},
               {"--format", 0, "text|ndjson", "Plain stories (default), or results as from run"}},
              output_options()}),
      "  puzzlemill story\n"
      "  puzzlemill story -n 1000000 --seed 7 --agree --format ndjson -o corpus.ndjson",
      run};
}

}  // namespace puzzlemill::cli
