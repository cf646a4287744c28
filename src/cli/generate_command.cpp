#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/series.hpp"
#include "engine/arguments.hpp"

namespace puzzlemill::cli {
namespace {

Options word_search_options() {
  return {{"--size", 0, "ROWSxCOLUMNS", "Of each grid (default 15x15)"},
          {"--word-count", 0, "N", "Words in each grid (default 20)"},
          {"--directions", 0, "LIST", "Lay words only so, such as E,S"},
          {"--message", 0, "TEXT", "Hide this at the start of the leftover cells"},
          {"--avoid", 0, "FILE", "Keep these words out of the filler"},
          {"--answers", 0, "", "Add the key, which run then checks"}};
}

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
  return {"generate",
          "Make jobs: word searches with one solution, or hangman games",
          "wordsearch|hangman|mixed",
          1,
          1,
          all_of({series_options(),
                  {{"--words", 0, "FILE", "Draw words from here (default: common English words)"}},
                  word_search_options(),
                  output_options()}),
          "  puzzlemill generate wordsearch -n 1000 --seed 7 --answers -o puzzles.ndjson\n"
          "  puzzlemill generate wordsearch --size 10x12 --word-count 8 --message 'Well done' |\n"
          "    puzzlemill solve --format html -o worksheet.html\n"
          "  puzzlemill generate mixed -n 100000 | puzzlemill run --stats -o /dev/null",
          run_generate};
}

}  // namespace puzzlemill::cli
