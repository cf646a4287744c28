// Benchmarks are named GROUP/CASE/CONTENDER, and each reports jobs a second. The groups `pipeline`,
// `making` and `playing` include the JSON; the others time preparation and search alone.
#include <benchmark/benchmark.h>

#include <vector>

#include "base/embedded.hpp"
#include "engine/compare.hpp"
#include "engine/generate.hpp"
#include "engine/run.hpp"
#include "formats/json/parser.hpp"
#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"
#include "workloads.hpp"

#ifdef PUZZLEMILL_HYPERSCAN
#include "hyperscan.hpp"
#endif

namespace puzzlemill::bench {
namespace {

using wordsearch::StrategyKind;

constexpr StrategyKind kReference = {"first-letter", "", wordsearch::make_first_letter};

class Discard final : public io::Sink {
 public:
  void write(std::string_view bytes) override { benchmark::DoNotOptimize(bytes.data()); }
};

void run_jobs(std::span<const engine::Input> inputs, const engine::Settings& settings,
              const engine::Target& target) {
  engine::JobRun(inputs, settings).write(engine::format_named("ndjson"), target);
}

template <class Body>
void add(const std::string& name, Body body) {
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime();
}

void add_parsing(const std::string& name, const std::string& jobs) {
  add(name + "/parsing", [jobs](benchmark::State& state) {
    const Buffer text(jobs);
    const auto lines = split(text.view().substr(0, text.size() - 1), '\n');
    json::Parser parser;
    json::Value root;
    while (state.KeepRunningBatch(std::ssize(lines))) {
      for (const std::string_view line : lines) {
        if (parser.parse(line, root)) state.SkipWithError("a job is not JSON");
      }
    }
    state.SetItemsProcessed(state.iterations());
  });
}

std::vector<std::uint64_t> answer_of(const timing::StoredPuzzle& stored,
                                     wordsearch::Strategy& strategy) {
  wordsearch::Matches matches;
  stored.search(strategy, matches);
  std::vector<std::uint64_t> answer;
  for (const wordsearch::Entry& entry : matches.entries()) answer.push_back(entry.count);
  for (const wordsearch::Match& match : matches.listed()) answer.push_back(match.order);
  return answer;
}

void add_kernels(const std::string& name, const Recipe& recipe) {
  const std::string jobs = puzzle_jobs(recipe);
  add_parsing(name, jobs);
  const auto collection = std::make_shared<engine::PuzzleSet>(
      engine::collect_puzzles(engine::Input::bytes(name, jobs), {}));
  std::vector<StrategyKind> kinds(wordsearch::strategies().begin(), wordsearch::strategies().end());
#ifdef PUZZLEMILL_HYPERSCAN
  kinds.push_back({"hyperscan", "", Hyperscan::make});
#endif
  for (const StrategyKind& kind : kinds) {
    add(fmt::format("{}/{}", name, kind.name), [collection, kind](benchmark::State& state) {
      const auto& puzzles = collection->puzzles;
      const auto strategy = kind.make();
      if (answer_of(puzzles[0], *strategy) !=
          answer_of(puzzles[0], *wordsearch::make_automaton())) {
        state.SkipWithError("wrong answer");
      }
      wordsearch::Matches matches;
      for (std::size_t next = 0; state.KeepRunning();
           next = next + 1 == puzzles.size() ? 0 : next + 1) {
        puzzles[next].search(*strategy, matches);
      }
      state.SetItemsProcessed(state.iterations());
    });
  }
}

void add_pipeline(const std::string& name, const std::string& jobs, const StrategyKind& kind,
                  std::size_t threads) {
  add(name, [=](benchmark::State& state) {
    engine::Settings settings;
    settings.make_strategy = kind.make;
    const auto input = engine::Input::bytes("jobs", jobs);
    io::StringSink got;
    io::StringSink wanted;
    jobs::Tally once;
    run_jobs({&input, 1}, settings, {got, once, {threads}});
    run_jobs({&input, 1}, {}, {wanted, once, {1}});
    if (once.failed > 0 || got.text != wanted.text) state.SkipWithError("wrong answer");
    // A long run, so that starting the workers does not show.
    const std::vector<engine::Input> inputs(kind.name == kReference.name ? 2 : 20, input);
    Discard sink;
    jobs::Tally tally;
    while (state.KeepRunning()) run_jobs(inputs, settings, {sink, tally, {threads}});
    state.SetItemsProcessed(static_cast<std::int64_t>(tally.jobs));
  });
}

void add_pipelines(std::string_view label, const std::string& jobs, bool with_reference = true) {
  const std::string name = fmt::format("pipeline/{}", label);
  add_parsing(name, jobs);
  add_pipeline(name + "/one thread", jobs, wordsearch::strategies()[0], 1);
  add_pipeline(name + "/two threads", jobs, wordsearch::strategies()[0], 2);
  if (with_reference) add_pipeline(name + "/first-letter", jobs, kReference, 1);
}

/// Makes and verifies puzzles, beside the plain search of the same puzzles.
void add_generator() {
  const auto generation = std::make_shared<engine::Generation>(
      engine::Mix::kWordSearch, engine::Recipe(), engine::Series{.count = 2000}, false);
  io::StringSink made;
  jobs::Tally once;
  generation->write({made, once});
  add_pipeline("making/15x15, 20 words/first-letter", made.text, kReference, 1);
  add("making/15x15, 20 words/generate", [generation](benchmark::State& state) {
    Discard sink;
    jobs::Tally tally;
    while (state.KeepRunning()) generation->write({sink, tally});
    state.SetItemsProcessed(static_cast<std::int64_t>(tally.jobs));
  });
}

/// Each pass has a new lexicon, so that it remembers no position of the pass before.
void add_player(std::string_view player) {
  add(fmt::format("playing/{}/one thread", player), [player](benchmark::State& state) {
    const auto input = engine::Input::bytes("jobs", play_jobs(player));
    Discard sink;
    jobs::Tally tally;
    while (state.KeepRunning()) {
      engine::Settings settings;
      settings.use_dictionary(std::string(embedded::kWords), 1);
      run_jobs({&input, 1}, settings, {sink, tally, {1}});
    }
    if (tally.failed > 0) state.SkipWithError("a game failed");
    state.SetItemsProcessed(static_cast<std::int64_t>(tally.jobs));
  });
}

void add_all() {
  add_generator();
  for (const std::string_view player : hangman::kStyleNames) add_player(player);
  add_pipelines("15x15, 20 words", puzzle_jobs({}));
  add_pipelines("the same in Cyrillic", puzzle_jobs({.cyrillic = true}));
  add_pipelines("the same with spaced rows", puzzle_jobs({.spaced = true}));
  add_pipelines("50x50, 100 words", puzzle_jobs({.side = 50, .words = 100}));
  add_pipelines("1000x1000, 1000 words", puzzle_jobs({.side = 1000, .words = 1000}), false);
  add_pipelines("140x140 of 4 letters, counting",
                puzzle_jobs({.side = 140, .words = 1, .longest = 4, .alphabet = 4, .count = true}));
  add_pipelines("hangman", hangman_jobs(), false);
  add_pipelines("story", story_jobs(), false);

  for (const int side : {8, 15, 20, 50, 200, 1000})
    add_kernels(fmt::format("side/{}", side), {.side = side});
  for (const std::size_t words : {2, 20, 200, 2000})
    add_kernels(fmt::format("words at 15x15/{}", words), {.words = words});
  for (const int side : {20, 100}) {
    for (const std::size_t words : {2, 8, 32, 500}) {
      add_kernels(fmt::format("words at {}x{}/{}", side, side, words),
                  {.side = side, .words = words});
    }
  }
  for (const std::size_t length : {2, 3, 6, 24}) {
    add_kernels(fmt::format("word length/{}", length),
                {.side = 50, .words = 50, .shortest = length, .longest = length});
  }
  for (const std::size_t alphabet : {2, 4, 8}) {
    add_kernels(fmt::format("alphabet/{}", alphabet),
                {.side = 50, .words = 50, .alphabet = alphabet, .count = true});
  }
}

}  // namespace
}  // namespace puzzlemill::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("cpu", puzzlemill::formats::cpu_name());
  benchmark::AddCustomContext("simd", std::string(puzzlemill::wordsearch::simd_target()));
  puzzlemill::bench::add_all();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
