#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/recipe_options.hpp"
#include "cli/series.hpp"
#include "engine/arguments/recipe.hpp"
#include "engine/make.hpp"

namespace puzzlemill::cli {
namespace {

int run_make(const Arguments& arguments) {
  const std::vector<std::string> paths =
      paths_or_standard_input(arguments, "make needs a FILE of words, or - for standard input");
  const Series series(arguments);
  const engine::ListSettings settings = engine::read_list_settings(arguments, series.seed, say);
  const std::vector<engine::Input> inputs = engine::list_files(paths, settings, say);
  series.announce();
  Output output(arguments, paths_of(inputs), [&](auto) {
    return fmt::format("make cannot resume, so run it again with --seed {}", series.seed);
  });
  engine::make_puzzles(inputs, settings, output.target());
  return output.finish();
}

Options make_options() {
  const Options copies = {
      {"--seed", 0, "S", "The same seed always gives the same puzzles (default: a fresh one)"},
      {"--copies", 0, "N", "Make so many different puzzles of each list (default 1)"}};
  const Options input = {
      {"--lists", 0, join(engine::kListsInNames, "|"),
       "Where a table has its lists, if that is in doubt"},
      {"--field", 0, "NAME=PATH", "Take a list's field from elsewhere, such as title=theme", true}};
  return all_of(
      {titled("How many, and which", copies), recipe_options("a square that fits the list"),
       titled(kInput, input), output_options(),
       titled(kOutput, {{"--keep", 0, "FIELD",
                         "Copy this field of each list into its job; also as NAME=PATH", true}}),
       titled(kChecking, {{"--strict", 0, "", "Fail a list that has a field which nothing knows"}}),
       rejects_option(), tally_options()});
}

}  // namespace

Command make_command() {
  return {"make",
          "Make a word search of each of your lists, with every word in it once",
          "[FILE...]",
          0,
          kAnyNumber,
          make_options(),
          "  puzzlemill make animals.txt --level easy | puzzlemill print -o worksheet.pdf\n"
          "  puzzlemill make spelling.txt --copies 30 --shape heart -o class.ndjson\n"
          "  puzzlemill make themes.csv --lists columns --seed 7 -o book.ndjson",
          run_make};
}

}  // namespace puzzlemill::cli
