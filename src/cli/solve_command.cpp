#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "engine/run.hpp"

namespace puzzlemill::cli {
namespace {

int run_solve(const Arguments& arguments) {
  const std::vector<std::string> paths =
      paths_or_standard_input(arguments, "solve needs a FILE, a folder, or - for standard input");
  const engine::Format& format = read_format(arguments, "text");
  const std::vector<engine::Input> inputs = engine::Input::puzzle_files(paths, say);
  engine::Settings settings = read_settings(arguments);
  engine::check_format(format, settings);
  read_puzzle_file_options(arguments, settings);
  Output output(arguments, paths_of(inputs), [](auto) {
    return "solve cannot resume; for long work, convert with --format jobs and use run --resume";
  });
  engine::JobRun(inputs, settings).write(format, output.target());
  return output.finish();
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Solve word searches in text, CSV, Markdown, HTML or JSON files",
          "FILE...",
          0,
          kAnyNumber,
          all_of({puzzle_file_options(),
                  {format_option("text")},
                  output_options(),
                  options_of_kind("wordsearch"),
                  reading_options(),
                  result_options()}),
          "  puzzlemill solve puzzle.txt\n"
          "  puzzlemill solve grid.csv --words list.txt --format svg -o solved.svg\n"
          "  puzzlemill solve grid.txt -w codegolf\n"
          "  puzzlemill solve puzzles/ --format ndjson --stats",
          run_solve};
}

}  // namespace puzzlemill::cli
