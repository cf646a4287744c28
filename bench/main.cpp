// The cases of the benchmarks. Each run is named GROUP/CASE/CONTENDER/ROUND, and reports jobs a
// second. Arguments that are no flags choose the groups whose names start with them.
#include <algorithm>
#include <iostream>
#include <span>

#include "bent.hpp"
#include "contenders.hpp"
#include "formats/timing/report.hpp"
#include "hangman/player.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::bench {
namespace {

class Cases {
 public:
  explicit Cases(std::span<char*> chosen_groups) : chosen_(chosen_groups) {}

  /// A case's contenders take turns, so that a slow spell of the machine falls on all alike.
  template <class Make>
  void add(std::string_view group, std::string_view name, int rounds, Make make) const {
    const auto chooses = [&](const char* start) { return group.starts_with(start); };
    if (!chosen_.empty() && std::ranges::none_of(chosen_, chooses)) return;
    std::cerr << "Checking " << group << ": " << name << '\n';
    const auto contenders = std::make_shared<std::vector<Contender>>(make());
    for (int round = 0; round < rounds; ++round) {
      for (const Contender& one : *contenders) {
        benchmark::RegisterBenchmark(
            fmt::format("{}/{}/{}/{}", group, name, one.name, round).c_str(),
            [contenders, &one](benchmark::State& state) { one.run(state); })
            ->UseRealTime();
      }
    }
  }

  /// Beside parsing, two threads, and perhaps a plain search.
  template <class Make>
  void add_size(std::string_view name, bool with_first_letter, Make make_load) const {
    add("sizes", name, kManyRounds, [&] {
      const Workload load = make_load();
      std::vector contenders = {parsing(load), pipeline("one thread", load),
                                pipeline("two threads", load, 2)};
      if (with_first_letter)
        contenders.push_back(pipeline("first-letter", load, 1, first_letter()));
      return contenders;
    });
  }

  /// Beside parsing, and the plainest job of its kind.
  template <class Make, class MakePlain>
  void add_form(std::string_view name, Make make_load, MakePlain make_plain) const {
    add("forms", name, kManyRounds, [&] {
      const Workload load = make_load();
      return std::vector{parsing(load), pipeline("one thread", load),
                         pipeline("plain", make_plain())};
    });
  }

  static constexpr int kManyRounds = 21;
  static constexpr int kFewRounds = 7;

 private:
  std::span<char*> chosen_;
};

auto of(Recipe recipe) {
  return [recipe] { return puzzles(recipe); };
}

constexpr Recipe kChinese = {
    .side = 20, .words = 80, .length = 4, .alphabet = 4096, .script = Script::kChinese};

void add_pipelines(const Cases& cases) {
  for (const auto& [side, words] :
       {std::pair(15, 20U), {17, 20}, {20, 30}, {30, 50}, {50, 100}, {1000, 1000}})
    cases.add_size(fmt::format("{0}x{0}, {1} words", side, words), side < 1000,
                   of({.side = side, .words = words}));
  cases.add_size("15x15 against a dictionary", false, of({.dictionary = kWholeDictionary}));
  cases.add_size("140x140 of 4 letters, counting", true,
                 of({.side = 140, .words = 1, .length = 4, .alphabet = 4, .extra = Extra::kCount}));
  cases.add_size("hangman", false, hangman_games);
  cases.add_size("story", false, [] { return stories({}); });

  for (const auto& [name, recipe] : std::initializer_list<std::pair<std::string_view, Recipe>>{
           {"spaced rows", {.rows = Rows::kSpaced}},
           {"commas", {.rows = Rows::kCommas}},
           {"one flat string", {.rows = Rows::kFlat}},
           {"cell arrays", {.rows = Rows::kArrays}},
           {"holes", {.extra = Extra::kHoles}},
           {"phrases", {.extra = Extra::kPhrases}},
           {"`leftover`", {.extra = Extra::kLeftover}},
           {"`answers`", {.extra = Extra::kAnswers}},
           {"`wrap`", {.extra = Extra::kWrap}},
           {"`measures`", {.extra = Extra::kMeasures}},
           {"three `--keep` fields", {.extra = Extra::kKept}},
           {"Cyrillic", {.script = Script::kCyrillic}},
           {"German with `ß`", {.script = Script::kGerman}},
           {"arrays with `Qu`", {.script = Script::kQu, .rows = Rows::kArrays}},
           {"Hindi rows", {.script = Script::kHindi}},
           {"Hindi arrays", {.script = Script::kHindi, .rows = Rows::kArrays}}})
    cases.add_form(name, of(recipe), of({}));
  cases.add_form("Chinese 20x20, 80 words", of(kChinese), of({.side = 20, .words = 30}));
  cases.add_form(
      "a story with its own things",
      [] {
        return stories({"cat", "dog"});
      },
      [] { return stories({}); });

  cases.add("making", "15x15, 20 words", Cases::kManyRounds, making);
  cases.add("repairing", "15x15, 20 words", Cases::kManyRounds, repairing);
  cases.add("playing", "the built-in list", Cases::kFewRounds, [] {
    std::vector<Contender> players(hangman::kStyleNames.size());
    std::ranges::transform(hangman::kStyleNames, players.begin(), playing);
    return players;
  });
}

void add_tasks(const Cases& cases) {
  cases.add("lists", "15x15", Cases::kManyRounds, [] { return making_lists(15); });
  cases.add("lists", "the size that fits", Cases::kManyRounds, [] { return making_lists(0); });
  for (const int side : {4, 5}) {
    for (const bool counts : {true, false}) {
      cases.add("bent", fmt::format("{0}x{0}, {1}", side, counts ? "counts" : "paths"),
                Cases::kManyRounds, [&] { return bent_boards(side, counts); });
    }
  }
  for (const auto& [name, form] : std::initializer_list<std::pair<std::string_view, Response>>{
           {"a list", Response::kList},
           {"a list that is all wrong", Response::kWrongList},
           {"a table", Response::kTable},
           {"sentences with directions", Response::kProse},
           {"a JSON value", Response::kValue},
           {"indented JSON in a fence", Response::kIndentedJson}}) {
    cases.add("grading", name, Cases::kManyRounds, [form = form] {
      return std::vector{pipeline("one thread", responses(form)), pipeline("plain", puzzles({}))};
    });
  }
}

void add_peers(const Cases& cases) {
  for (const auto& [name, recipe] : std::initializer_list<std::pair<std::string_view, Recipe>>{
           {"15x15, 20 words", {}},
           {"50x50, 100 words", {.side = 50, .words = 100}},
           {"1000x1000, 20 words", {.side = 1000}},
           {"15x15 against a dictionary", {.dictionary = kWholeDictionary}}})
    cases.add("peers", name, Cases::kManyRounds,
              [recipe = recipe] { return peers(puzzles(recipe)); });
}

}  // namespace
}  // namespace puzzlemill::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("cpu", puzzlemill::formats::cpu_name());
  benchmark::AddCustomContext("simd", std::string(puzzlemill::wordsearch::simd_target()));
  const puzzlemill::bench::Cases cases(std::span(argv, argc).subspan(1));
  add_pipelines(cases);
  add_tasks(cases);
  add_peers(cases);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
