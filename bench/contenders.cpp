#include "contenders.hpp"

#include <simdjson.h>

#include <memory>
#include <stdexcept>

#include "base/embedded.hpp"
#include "engine/compare/puzzle_sets.hpp"
#include "engine/generate.hpp"
#include "engine/make.hpp"
#include "engine/repair.hpp"
#include "engine/run.hpp"

#ifdef PUZZLEMILL_HYPERSCAN
#include "hyperscan.hpp"
#endif

namespace puzzlemill::bench {
namespace {

using wordsearch::StrategyKind;

class Discard final : public io::Sink {
 public:
  void write(std::string_view bytes) override { benchmark::DoNotOptimize(bytes.data()); }
};

void require(bool is_right, std::string_view name) {
  if (!is_right) throw std::runtime_error(fmt::format("{} gave a wrong answer", name));
}

engine::Settings settings_for(const Workload& load) {
  engine::Settings settings;
  if (!load.dictionary.empty()) settings.use_dictionary(load.dictionary);
  for (const std::string& name : load.kept_fields) settings.keep_field(name);
  return settings;
}

void run_jobs(const std::string& jobs, std::size_t copies, const engine::Settings& settings,
              const engine::Target& target) {
  const std::vector<engine::Input> inputs(copies, engine::Input::bytes("jobs", jobs));
  engine::JobRun(inputs, settings).write(engine::format_named("ndjson"), target);
}

std::string results_of(const std::string& jobs, const engine::Settings& settings,
                       std::size_t threads) {
  io::StringSink results;
  jobs::Tally tally;
  run_jobs(jobs, 1, settings, {results, tally, {threads}});
  return results.text;
}

/// Times `pass(sink, tally)`, which counts its jobs.
template <class Pass>
Contender of_passes(std::string name, Pass pass) {
  return {std::move(name), [pass](benchmark::State& state) {
            Discard sink;
            jobs::Tally tally;
            while (state.KeepRunning()) pass(sink, tally);
            state.SetItemsProcessed(static_cast<std::int64_t>(tally.jobs));
          }};
}

bool agree(const wordsearch::Matches& matches, const wordsearch::Shape& shape, const Hits& hits) {
  std::size_t found_words = 0;
  for (const wordsearch::Entry& entry : matches.entries()) {
    const std::vector<Hit>& wanted = hits[entry.word];
    if (entry.count != wanted.size()) return false;
    found_words += wanted.empty() ? 0 : 1;
    for (std::size_t at = 0; at < wanted.size() && !matches.wanted().counts_only; ++at) {
      const wordsearch::Match& match = matches.listed()[entry.first_match + at];
      const auto [row, col] = wanted[at].cells[0];
      if (match.start() != shape.cell({row, col}) || match.direction() != wanted[at].direction ||
          match.length != wanted[at].cells.size())
        return false;
    }
  }
  return found_words + std::ranges::count(hits, 0U, &std::vector<Hit>::size) == hits.size();
}

bool has_each_word_once(const Sample& sample) {
  const Hits hits = find_naively(sample, sample.words, false);
  return std::ranges::count(hits, 1U, &std::vector<Hit>::size) == std::ssize(hits);
}

/// Its last row gets a second copy of its first word, and its list a word that it lacks.
std::string spoiled(Sample sample) {
  const auto text_of = [](const Text& text) { return text.written; };
  std::string again = sample.words[0].folded;
  for (char& letter : again) letter &= ~0x20;
  again.resize(sample.rows[0].size(), 'Q');
  const auto row_of = [&](const std::vector<Text>& row) { return join(row, "", text_of); };
  return fmt::format(R"({{"grid":["{}","{}"],"words":["{}","zephyr"]}})",
                     join(sample.rows, R"(",")", row_of), again,
                     join(sample.words, R"(",")", text_of));
}

}  // namespace

Contender parsing(const Workload& load) {
  return {"parsing", [text = std::make_shared<Buffer>(load.jobs)](benchmark::State& state) {
            const auto lines = split(text->view().substr(0, text->size() - 1), '\n');
            simdjson::dom::parser parser;
            while (state.KeepRunningBatch(std::ssize(lines))) {
              for (const std::string_view line : lines)
                require(parser.parse(line.data(), line.size(), false).error() == simdjson::SUCCESS,
                        "parsing");
            }
            state.SetItemsProcessed(state.iterations());
          }};
}

Contender pipeline(std::string name, const Workload& load, std::size_t threads,
                   const StrategyKind& kind) {
  engine::Settings settings = settings_for(load);
  settings.make_strategy = kind.make;
  require(load.is_right(results_of(load.jobs, settings, threads)), name);
  // A long run, so that starting the workers does not show.
  const std::size_t copies = &kind == &first_letter() ? 1 : 20;
  return of_passes(std::move(name), [=, jobs = std::make_shared<std::string>(load.jobs)](
                                        io::Sink& sink, jobs::Tally& tally) {
    run_jobs(*jobs, copies, settings, {sink, tally, {threads}});
  });
}

Contender playing(std::string_view player) {
  const Workload load = games_of(player);
  const auto fresh_settings = [] {
    engine::Settings settings;
    settings.use_dictionary(std::string(embedded::kWords), 1);
    return settings;
  };
  require(load.is_right(results_of(load.jobs, fresh_settings(), 1)), player);
  return of_passes(std::string(player), [=, games = load.jobs](io::Sink& sink, jobs::Tally& tally) {
    run_jobs(games, 1, fresh_settings(), {sink, tally, {1}});
  });
}

std::vector<Contender> peers(const Workload& load) {
  const engine::Settings settings = settings_for(load);
  const auto set = std::make_shared<engine::PuzzleSet>(std::move(
      engine::collect_puzzles(engine::Input::bytes("jobs", load.jobs), settings).sets.at(0)));
  require(set->puzzles.size() == load.hits.size(), "reading");
  std::vector<StrategyKind> kinds = {wordsearch::strategies()[0], first_letter()};
#ifdef PUZZLEMILL_HYPERSCAN
  kinds.push_back({"hyperscan", "", Hyperscan::make});
#endif
  std::vector<Contender> contenders;
  for (const StrategyKind& kind : kinds) {
    const std::shared_ptr<wordsearch::Strategy> strategy = kind.make();
    const auto searcher = std::make_shared<wordsearch::Searcher>();
    for (std::size_t at = 0; at < load.hits.size(); ++at) {
      set->puzzles[at].search(*strategy, *searcher);
      require(agree(searcher->matches(), set->puzzles[at].encoded.shape(), load.hits[at]),
              kind.name);
    }
    // The puzzles point into the dictionary.
    const auto run = [=, dictionary = settings.dictionary](benchmark::State& state) {
      for (std::size_t next = 0; state.KeepRunning();
           next = next + 1 == set->puzzles.size() ? 0 : next + 1)
        set->puzzles[next].search(*strategy, *searcher);
      state.SetItemsProcessed(state.iterations());
    };
    contenders.push_back({std::string(kind.name), run});
  }
  return contenders;
}

std::vector<Contender> making() {
  const auto generation = std::make_shared<engine::Generation>(
      engine::Mix::kWordSearch, engine::Recipe(), engine::Series{.count = 2000}, false);
  io::StringSink made;
  jobs::Tally once;
  generation->write({made, once});
  std::vector<std::string> entries;
  for (const Sample& sample : samples_in(made.text)) {
    const Hits hits = find_naively(sample, sample.words, false);
    require(std::ranges::count(hits, 1U, &std::vector<Hit>::size) == std::ssize(hits), "generate");
    entries.push_back(entries_of(sample.words, hits, false, true));
  }
  const auto has_entries = [&](std::string_view results) {
    return std::ranges::equal(split(results.substr(0, results.size() - 1), '\n'), entries,
                              [](std::string_view line, std::string_view part) {
                                return line.find(part) != std::string_view::npos;
                              });
  };
  return {
      of_passes("generate",
                [generation](io::Sink& sink, jobs::Tally& tally) {
                  generation->write({sink, tally});
                }),
      pipeline("first-letter", {.jobs = made.text, .is_right = has_entries}, 1, first_letter())};
}

std::vector<Contender> making_lists(int side) {
  constexpr std::size_t kPuzzles = 2000;
  const auto generating = [](std::string name, bool with_answers) {
    return of_passes(std::move(name), [generation = engine::Generation(
                                           engine::Mix::kWordSearch, {}, {.count = kPuzzles},
                                           with_answers)](io::Sink& sink, jobs::Tally& tally) {
      generation.write({sink, tally});
    });
  };
  io::StringSink drawn;
  jobs::Tally once;
  engine::Generation(engine::Mix::kWordSearch, {}, {.count = kPuzzles}, false).write({drawn, once});
  std::string lists;
  for_each_line(drawn.text, [&](std::string_view job) {
    lists.append(R"({"title":"A theme",)").append(job.substr(job.find(R"("words":)"))) += '\n';
  });
  engine::ListSettings settings;
  if (side > 0) settings.defaults.recipe.size = {side, side};
  const auto make = [settings, input = engine::Input::bytes("lists", lists)](io::Sink& sink,
                                                                             jobs::Tally& tally) {
    engine::make_puzzles({&input, 1}, settings, {sink, tally});
  };
  io::StringSink made;
  make(made, once);
  require(std::ranges::count_if(samples_in(made.text), has_each_word_once) == kPuzzles, "make");
  return {of_passes("one thread", make), generating("plain", false),
          generating("with a key", true)};
}

std::vector<Contender> repairing() {
  constexpr std::size_t kPuzzles = 1000;
  io::StringSink made;
  jobs::Tally once;
  engine::Generation(engine::Mix::kWordSearch, engine::Recipe(), {.count = kPuzzles}, false)
      .write({made, once});
  const auto lines = split(made.text, '\n');
  std::string bank;
  for (std::size_t at = 0; at < kPuzzles; ++at)
    bank += (at % 10 == 0 ? spoiled(samples_in(lines[at])[0]) : std::string(lines[at])) + '\n';
  const auto repair = [bank](std::size_t copies, io::Sink& sink, jobs::Tally& tally) {
    engine::repair(std::vector(copies, engine::Input::bytes("jobs", bank)), {}, {sink, tally});
  };
  io::StringSink mended;
  repair(1, mended, once);
  require(std::ranges::count_if(samples_in(mended.text), has_each_word_once) == kPuzzles, "repair");
  const auto finds_the_missing = [](std::string_view results) {
    return std::ranges::count_if(split(results, '\n'), [](std::string_view line) {
             return line.find(R"("missing":1,)") != std::string_view::npos;
           }) == kPuzzles / 10;
  };
  return {of_passes("repair",
                    [repair](io::Sink& sink, jobs::Tally& tally) { repair(20, sink, tally); }),
          pipeline("run", {.jobs = bank, .is_right = finds_the_missing})};
}

}  // namespace puzzlemill::bench
