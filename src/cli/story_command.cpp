#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/series.hpp"
#include "engine/arguments.hpp"

namespace puzzlemill::cli {
namespace {

int run(const Arguments& arguments) {
  const bool as_text = arguments.choice("--format", {"text", "ndjson"}) == "text";
  const Series series(arguments);
  engine::Stories stories;
  engine::read_theme(arguments, say, stories);
  stories.check(series);

  Output output(arguments, {}, series.advice());
  series.announce();
  stories.write(series, as_text, output.target());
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
               {"--format", 0, "text|ndjson", "Plain stories (default), or results as from run"}},
              options_of_kind("story"),
              output_options()}),
      "  puzzlemill story\n"
      "  puzzlemill story -n 1000000 --seed 7 --agree --format ndjson -o corpus.ndjson",
      run};
}

}  // namespace puzzlemill::cli
