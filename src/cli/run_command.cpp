#include <unistd.h>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "pipeline/job_stream.hpp"

namespace puzzlemill::cli {
namespace {

int run(const Arguments& arguments) {
  const bool as_text = arguments.choice("--format", {"ndjson", "text"}) == "text";
  std::vector<std::string> paths = arguments.operands;
  if (paths.empty()) paths.emplace_back("-");
  std::vector<pipeline::Input> inputs;
  for (const std::string& path : paths) {
    io::check_readable(path);
    inputs.push_back(pipeline::Input::file(path));
  }
  jobs::Settings settings = read_settings(arguments);
  settings.format = as_text ? jobs::Format::kText : jobs::Format::kNdjson;

  Output output(arguments, paths);
  settings.colour = output.wants_colour();
  if (paths[0] == "-" && isatty(STDIN_FILENO) != 0) {
    say(R"(reading jobs from the terminal; type one a line, such as {"word":"BOAT"}, or Ctrl-D to end)");
  }
  pipeline::run_jobs(inputs, settings, output.sink(), output.threads(), output.tally());
  return output.finish();
}

}  // namespace

Command run_command() {
  return {"run",
          "Answer JSON jobs, one result line for each, in order",
          "[FILE...]",
          0,
          kAnyNumber,
          all_of({output_options(),
                  {{"--format", 0, "ndjson|text", "Results for programs (default) or for people"}},
                  search_options(),
                  result_options()}),
          "  puzzlemill run jobs.ndjson -o results.ndjson\n"
          R"(  echo '{"grid":["CAT","AXO","TOP"],"words":["cat"]}' | puzzlemill run --format text)"
          "\n  puzzlemill run bank.json.gz --field grid=data.cells --keep theme --stats\n"
          "  puzzlemill run grids.ndjson --dictionary /usr/share/dict/words --min-length 5",
          run};
}

}  // namespace puzzlemill::cli
