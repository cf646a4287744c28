#include <algorithm>
#include <charconv>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "engine/compare.hpp"
#include "io/error.hpp"

namespace puzzlemill::cli {
namespace {

std::vector<engine::StrategyKind> chosen_strategies(const Arguments& arguments) {
  const auto all = engine::strategies();
  if (!arguments.has("--strategies")) return {all.begin(), all.end()};
  std::vector<engine::StrategyKind> chosen;
  const std::string list = arguments.text("--strategies");
  for (const std::string_view name : split(list, ','))
    chosen.push_back(engine::strategy_named(name));
  return chosen;
}

engine::Seconds time_limit(const Arguments& arguments) {
  const std::string given = arguments.text("--time-limit", "5");
  const char* end = given.data() + given.size();
  double seconds = 0;
  if (std::from_chars(given.data(), end, seconds).ptr != end || !(seconds > 0) || seconds > 1e6) {
    throw UsageError("--time-limit takes seconds, such as 2.5, not {}", text::quoted(given));
  }
  return engine::Seconds(seconds);
}

int run_compare(const Arguments& arguments) {
  const bool as_table = arguments.choice("--format", {"text", "ndjson"}) == "text";
  const auto kinds = chosen_strategies(arguments);
  const auto repeats = arguments.number("--repeats", 1, 1000).value_or(5);
  const engine::Seconds limit = time_limit(arguments);
  const engine::Settings settings = read_settings(arguments);
  check_job_file(arguments.operands[0]);
  const auto inputs = all_inputs(arguments, arguments.operands);
  io::check_is_no_input(arguments.text("--output", "-"), inputs);
  if (arguments.has("--plot")) io::check_is_no_input(arguments.text("--plot"), inputs);
  const engine::Input input = engine::Input::file(arguments.operands[0]);
  const engine::PuzzleSet set = engine::collect_puzzles(input, settings);
  const int status = report_failures(set.tally);
  const std::size_t count = set.puzzles.size();
  if (const auto others = set.tally.jobs - set.tally.failed - count; others > 0) {
    say(fmt::format(
        "left out {} that no strategy sees: other kinds, bent words, or puzzles that fit no board",
        counted(others, "job")));
  }
  if (count == 0)
    throw io::Error(input.name, "there is no word search to compare the strategies on");
  if (!set.is_whole)
    say(fmt::format("the input is long, so only its first {} word searches are used", count));

  const engine::Comparison comparison =
      engine::compare_strategies(set.puzzles, engine::named_strategies(kinds), repeats, limit);
  if (!comparison.disagreement.empty()) {
    say(comparison.disagreement);
    return kSomeJobFailed;
  }
  const engine::TimingReport report = {comparison.timings, count};
  io::write_file(arguments.text("--output", "-"), as_table ? report.table() : report.ndjson(),
                 inputs);
  if (arguments.has("--plot")) io::write_file(arguments.text("--plot"), report.svg(), inputs);
  return status;
}

}  // namespace

Command compare_command() {
  return {
      "compare",
      "Time the search strategies on your own jobs",
      "FILE",
      1,
      1,
      all_of({{{"--strategies", 0, "LIST", "Only these, such as bitboard,lines", false,
                strategy_names()},
               {"--repeats", 0, "N", "Timed passes for each strategy (default 5)"},
               {"--time-limit", 0, "SECONDS", "Cut off a strategy that needs longer (default 5)"},
               {"--format", 0, "text|ndjson", "A table (default), or a JSON line a strategy"},
               {"--plot", 0, "FILE.svg", "Also draw a bar chart"},
               output_option()},
              options_of_kind("wordsearch"),
              reading_options()}),
      "  puzzlemill solve puzzles/ --format jobs | puzzlemill compare -\n"
      "  puzzlemill compare jobs.ndjson --strategies auto,automaton --plot speeds.svg",
      run_compare};
}

}  // namespace puzzlemill::cli
