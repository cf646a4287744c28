#include <algorithm>

#include "base/limits.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/series.hpp"
#include "engine/generate.hpp"
#include "engine/input.hpp"
#include "text/arguments.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

/// Each word is compared with all the others, and a refusal should come in seconds.
constexpr std::size_t kMostWords = 20'000;

Options word_search_options() {
  return {{"--size", 0, "ROWSxCOLUMNS", "Of each grid (default 15x15)"},
          {"--word-count", 0, "N", "Words in each grid (default 20)"},
          {"--directions", 0, "LIST", "Lay words only so, such as E,S"},
          {"--message", 0, "TEXT", "Hide this at the start of the leftover cells"},
          {"--avoid", 0, "FILE", "Keep these words out of the filler"},
          {"--answers", 0, "", "Add the key, which run then checks"}};
}

void read_size(std::string size, engine::Recipe& recipe) {
  std::ranges::replace(size, 'X', 'x');
  const auto sides = split(size, 'x');
  recipe.rows = parse_whole_number(sides.front()).value_or(0);
  recipe.cols = parse_whole_number(sides.back()).value_or(0);
  if (sides.size() > 2 || recipe.rows == 0 || recipe.cols == 0)
    throw UsageError("--size takes rows by columns, such as 10x20, not {}", text::quoted(size));
  if (recipe.rows > limits::kCells / recipe.cols)
    throw UsageError("a grid may have at most {} cells", limits::kCells);
}

engine::Recipe read_recipe(const Arguments& arguments) {
  engine::Recipe recipe;
  if (arguments.has("--size")) read_size(arguments.text("--size"), recipe);
  recipe.word_count = arguments.number("--word-count", 1, kMostWords).value_or(recipe.word_count);
  if (arguments.has("--directions"))
    recipe.directions = engine::read_directions(arguments.text("--directions"), "--directions");
  recipe.message = arguments.text("--message");
  if (!text::is_valid_utf8(recipe.message)) throw UsageError("the message is not UTF-8");
  if (arguments.has("--avoid"))
    recipe.avoided = engine::read_word_list(arguments.text("--avoid"), say).words();
  if (arguments.has("--words"))
    recipe.pool = engine::read_word_list(arguments.text("--words"), say).words();
  return recipe;
}

engine::Mix read_mix(const Arguments& arguments) {
  const auto mix = static_cast<engine::Mix>(
      text::index_among(engine::kMixNames, arguments.operands[0], "generate"));
  for (const Option& option : word_search_options()) {
    if (mix == engine::Mix::kHangman && arguments.has(option.name))
      throw UsageError("{} applies only to word searches", option.name);
  }
  return mix;
}

int run(const Arguments& arguments) {
  const Series series(arguments);
  const engine::Mix mix = read_mix(arguments);
  const engine::Generation generation(mix, read_recipe(arguments), series,
                                      arguments.has("--answers"));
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
          run};
}

}  // namespace puzzlemill::cli
