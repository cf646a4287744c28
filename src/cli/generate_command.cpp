#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/recipe_options.hpp"
#include "cli/series.hpp"
#include "engine/arguments/recipe.hpp"

namespace puzzlemill::cli {
namespace {

int run_generate(const Arguments& arguments) {
  const Series series(arguments);
  const engine::Generation generation =
      engine::read_generation(arguments, arguments.operands[0], series, say);
  series.announce();
  // If not even one can be built, no empty file is left behind.
  if (arguments.has("--output")) generation.try_first();
  Output output(arguments, {}, series.advice());
  generation.write(output.target());
  return output.finish();
}

}  // namespace

Command generate_command() {
  return {
      "generate",
      "Draw jobs for datasets and benchmarks from a pool of words; for worksheets, see make",
      "wordsearch|hangman|mixed",
      1,
      1,
      all_of({series_options(),
              titled("The words", {{"--words", 0, "FILE",
                                    "Draw words from here (default: common English words)"},
                                   {"--word-count", 0, "N", "Words in each grid (default 20)"}}),
              recipe_options("15x15"),
              titled(kLettersAndFiller,
                     {{"--avoid-rude", 0, "", "Keep rude English words out of the filler"}}),
              titled(kOutput, {{"--clues", 0, "", "Add the clues that the file of words has"},
                               {"--answers", 0, "", "Add the key, which run then checks"}}),
              output_options()}),
      "  puzzlemill generate wordsearch -n 1000 --seed 7 --answers -o puzzles.ndjson\n"
      "  puzzlemill generate wordsearch -n 1000 --size 10x12 --word-count 8 --avoid-rude |\n"
      "    puzzlemill print --format png -o pictures\n"
      "  puzzlemill generate mixed -n 100000 | puzzlemill run --stats -o /dev/null",
      run_generate};
}

}  // namespace puzzlemill::cli
