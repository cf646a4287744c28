#include <algorithm>
#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_file.hpp"
#include "cli/series.hpp"
#include "jobs/factory.hpp"
#include "pipeline/pipeline.hpp"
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

class FactoryWorker final : public pipeline::Worker {
 public:
  explicit FactoryWorker(const jobs::Order& order) : factory_(order) {}

  void work(const pipeline::Items& items, std::size_t at, Buffer& out,
            jobs::Tally& tally) override {
    make(items.first + at, out);
    ++tally.jobs;
  }

  void make(std::uint64_t index, Buffer& out) {
    if (const auto problem = factory_.make(index, out))
      throw std::runtime_error(fmt::format("cannot make puzzle {}: {}", index, problem.cause()));
  }

 private:
  jobs::Factory factory_;
};

void read_size(std::string size, wordsearch::generator::Recipe& recipe) {
  std::ranges::replace(size, 'X', 'x');
  const auto sides = split(size, 'x');
  recipe.rows = parse_whole_number(sides.front()).value_or(0);
  recipe.cols = parse_whole_number(sides.back()).value_or(0);
  if (sides.size() > 2 || recipe.rows == 0 || recipe.cols == 0)
    throw UsageError("--size takes rows by columns, such as 10x20, not {}", text::quoted(size));
  if (recipe.rows > limits::kCells / recipe.cols)
    throw UsageError("a grid may have at most {} cells", limits::kCells);
}

wordsearch::generator::Recipe read_recipe(const Arguments& arguments) {
  wordsearch::generator::Recipe recipe;
  if (arguments.has("--size")) read_size(arguments.text("--size"), recipe);
  recipe.word_count = arguments.number("--word-count", 1, kMostWords).value_or(recipe.word_count);
  recipe.directions = read_directions(arguments);
  recipe.message = arguments.text("--message");
  if (!text::is_valid_utf8(recipe.message)) throw UsageError("the message is not UTF-8");
  if (arguments.has("--avoid")) recipe.avoided = read_word_file(arguments.text("--avoid"));
  if (arguments.has("--words")) {
    recipe.pool = read_word_file(arguments.text("--words"));
    if (recipe.pool.empty())
      throw UsageError("found no words in {}", text::quoted(arguments.text("--words")));
  }
  return recipe;
}

jobs::Product read_product(const Arguments& arguments) {
  const auto product = static_cast<jobs::Product>(
      index_among(jobs::kProductNames, arguments.operands[0], "generate"));
  for (const Option& option : word_search_options()) {
    if (product == jobs::Product::kHangman && arguments.has(option.name))
      throw UsageError("{} applies only to word searches", option.name);
  }
  return product;
}

int run(const Arguments& arguments) {
  const Series series(arguments);
  jobs::Order order;
  order.product = read_product(arguments);
  order.seed = series.seed;
  order.with_answers = arguments.has("--answers");
  if (const auto problem = order.prepare(read_recipe(arguments)))
    throw std::runtime_error("cannot make such puzzles: " + problem.cause());
  series.announce();
  if (arguments.has("--output")) {
    // If not even one can be built, no empty file is left behind.
    Buffer unused;
    FactoryWorker(order).make(series.start, unused);
  }
  Output output(arguments, {}, series.advice());
  pipeline::NumberFeed feed(series.start, series.count);
  output.run(feed, [&] { return std::make_unique<FactoryWorker>(order); });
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
