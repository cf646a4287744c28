#include <unistd.h>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "engine/compare/compare.hpp"
#include "io/error.hpp"

namespace puzzlemill::cli {
namespace {

std::string report_as(std::string_view format, const engine::TimingReport& report) {
  if (format == "ndjson") return report.ndjson();
  if (format == "csv") return report.csv();
  return format == "markdown" ? report.markdown() : report.table();
}

int read_jobs(const std::string& path, engine::CompareRun& run) {
  check_job_file(path);
  const engine::Input input = engine::Input::file(path);
  const int status = report_failures(run.read(input));
  if (run.is_empty())
    throw io::Error(input.name, "there is no word search to compare the strategies on");
  return status;
}

int run_compare(const Arguments& arguments) {
  const std::string format = arguments.choice("--format", {"text", "ndjson", "csv", "markdown"});
  if (arguments.has("--sweep") != arguments.operands.empty())
    throw UsageError("compare needs either a FILE of jobs or --sweep, but not both");
  engine::CompareRun run(arguments, say);
  const int status =
      arguments.operands.empty() ? kSucceeded : read_jobs(arguments.operands[0], run);

  // Timing takes long, so an output that cannot be written must show before it.
  const auto inputs = all_inputs(arguments, arguments.operands);
  io::FileSink output(arguments.text("--output", "-"), inputs);
  std::optional<io::FileSink> plot;
  if (arguments.has("--plot")) plot.emplace(arguments.text("--plot"), inputs);
  const auto report = run.time([](std::string_view next) {
    if (isatty(STDERR_FILENO) != 0) say(fmt::format("timing {}", next));
  });
  if (!report) return kSomeJobFailed;
  output.write(report_as(format, *report));
  output.close();
  if (plot) plot->write(report->svg());
  if (plot) plot->close();
  return run.has_found_fault() ? kSomeJobFailed : status;
}

Options timing_options() {
  return titled(
      "What to time",
      {{"--strategies", 0, "LIST", "Only these, such as bitboard,lines", false, strategy_names()},
       {"--program", 0, "NAME=COMMAND",
        "Also a solver that reads jobs and writes results;\nall are then timed as whole processes",
        true},
       {"--sweep", 0, "AXIS=LIST",
        "Make puzzles in place of a FILE, such as size=8,16,32;\n"
        "the axes are size, word-count, length and alphabet",
        true},
       {"--by", 0, "FIELD", "Compare within each value of this field of the jobs"},
       {"--repeats", 0, "N", "Samples of each strategy (default 9, or 3 and up if it is slow)"},
       {"--time-limit", 0, "SECONDS", "Cut off a strategy whose pass takes longer (default 5)"}});
}

Options report_options() {
  return titled(kOutput,
                {output_option(),
                 {"--format", 0, "text|ndjson|csv|markdown",
                  "A table (default), rows for programs, or a table for a page"},
                 {"--plot", 0, "FILE.svg", "Also draw a chart: lines for a sweep, and else bars"},
                 {"--baseline", 0, "FILE", "Fail if surely slower than these earlier rows"}});
}

}  // namespace

Command compare_command() {
  return {"compare",
          "Time the search strategies, and other solvers, on your jobs or in a sweep",
          "[FILE]",
          0,
          1,
          all_of({timing_options(), report_options(), options_of_kind("wordsearch"),
                  reading_options()}),
          "  puzzlemill solve puzzles/ --format jobs | puzzlemill compare -\n"
          "  puzzlemill compare --sweep size=8,16,32 --sweep word-count=5,50 --plot speeds.svg\n"
          "  puzzlemill compare jobs.ndjson --strategies auto --program 'mine=python3 solver.py'\n"
          "  puzzlemill compare jobs.ndjson --by level --baseline before.csv -o after.csv",
          run_compare};
}

}  // namespace puzzlemill::cli
