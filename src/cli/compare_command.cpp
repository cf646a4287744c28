#include <algorithm>
#include <charconv>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "lab/scoreboard.hpp"

namespace puzzlemill::cli {
namespace {

std::vector<wordsearch::StrategyKind> chosen_strategies(const Arguments& arguments) {
  const auto all = wordsearch::strategies();
  if (!arguments.has("--strategies")) return {all.begin(), all.end()};
  std::vector<wordsearch::StrategyKind> chosen;
  const std::string list = arguments.text("--strategies");
  for (const std::string_view name : split(list, ',')) chosen.push_back(strategy_named(name));
  return chosen;
}

lab::Seconds time_limit(const Arguments& arguments) {
  const std::string given = arguments.text("--time-limit", "5");
  const char* end = given.data() + given.size();
  double seconds = 0;
  if (std::from_chars(given.data(), end, seconds).ptr != end || !(seconds > 0) || seconds > 1e6) {
    throw UsageError("--time-limit takes seconds, such as 2.5, not {}", text::quoted(given));
  }
  return lab::Seconds(seconds);
}

int run(const Arguments& arguments) {
  const bool as_table = arguments.choice("--format", {"text", "ndjson"}) == "text";
  const auto kinds = chosen_strategies(arguments);
  const auto repeats = arguments.number("--repeats", 1, 1000).value_or(5);
  const lab::Seconds limit = time_limit(arguments);
  const jobs::Settings settings = read_settings(arguments);
  check_job_file(arguments.operands[0]);
  const std::string name = io::input_name(arguments.operands[0]);
  io::JobReader reader(io::decoded(io::open_file(arguments.operands[0]), name));
  const lab::Collection collection = lab::collect(reader, name, settings);
  const int status = report_failures(collection.tally);
  const std::size_t count = collection.specimens.size();
  if (const auto others = collection.tally.jobs - collection.tally.failed - count; others > 0) {
    say(
        fmt::format("left out {} that no strategy sees: other kinds, wrapped lines, or cells of "
                    "several letters",
                    counted(others, "job")));
  }
  if (count == 0) throw io::Error(name, "there is no word search to compare the strategies on");
  if (!collection.is_whole)
    say(fmt::format("the input is long, so only its first {} word searches are used", count));

  const lab::Trial trial =
      lab::hold_trial(collection.specimens, lab::contenders_of(kinds), repeats, limit);
  if (!trial.disagreement.empty()) {
    say(trial.disagreement);
    return kSomeJobFailed;
  }
  const lab::Scoreboard board = {trial.standings, count};
  const auto inputs = all_inputs(arguments, arguments.operands);
  io::write_file(arguments.text("--output", "-"), as_table ? board.table() : board.ndjson(),
                 inputs);
  if (arguments.has("--plot")) io::write_file(arguments.text("--plot"), board.svg(), inputs);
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
      all_of({{{"--strategies", 0, "LIST", "Only these, such as bitboard,lines"},
               {"--repeats", 0, "N", "Timed passes for each strategy (default 5)"},
               {"--time-limit", 0, "SECONDS", "Cut off a strategy that needs longer (default 5)"},
               {"--format", 0, "text|ndjson", "A table (default), or a JSON line a strategy"},
               {"--plot", 0, "FILE.svg", "Also draw a bar chart"},
               kOutputOption},
              search_options()}),
      "  puzzlemill solve puzzles/ --format jobs | puzzlemill compare -\n"
      "  puzzlemill compare jobs.ndjson --strategies auto,automaton --plot speeds.svg",
      run};
}

}  // namespace puzzlemill::cli
