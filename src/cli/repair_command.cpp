#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "engine/repair.hpp"

namespace puzzlemill::cli {
namespace {

int run_repair(const Arguments& arguments) {
  const std::vector<std::string> paths =
      paths_or_standard_input(arguments, "repair needs a FILE of jobs, or - for standard input");
  const std::vector<engine::Input> inputs = job_files(paths);
  const engine::Settings settings = read_settings(arguments);
  Output output(arguments, paths, [](auto) { return "repair cannot resume, so run it again"; });
  engine::repair(inputs, settings, output.target());
  return output.finish();
}

/// Those that say how a puzzle is read, and not what a result has.
Options puzzle_options() {
  Options options = options_of_kind("wordsearch");
  for (Option& option : options) {
    if (option.name == "--leftover") option.help = "The cells that no match covers hide a message";
  }
  std::erase_if(options, [](const Option& option) {
    return option.name == "--count" || option.name == "--measures" || option.name == "--bent" ||
           option.name == "--first-only";
  });
  for (const Option& option : reading_options()) {
    if (option.name == "--max-matches" || option.name == "--field") options.push_back(option);
  }
  return options;
}

}  // namespace

Command repair_command() {
  return {
      "repair",
      "Mend word searches so that each word is there once",
      "[FILE...]",
      0,
      kAnyNumber,
      all_of({output_options(), rejects_option(), tally_options(), puzzle_options()}),
      "  puzzlemill repair bank.ndjson -o mended.ndjson --stats\n"
      "  puzzlemill repair bank.json --field answers=key --base 0 --rejects beyond-repair.ndjson\n"
      "  puzzlemill solve puzzles/ --format jobs | puzzlemill repair",
      run_repair};
}

}  // namespace puzzlemill::cli
