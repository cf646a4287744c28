#include "workloads.hpp"

#include <algorithm>
#include <regex>

#include "base/embedded.hpp"
#include "base/strings.hpp"

namespace puzzlemill::bench {
namespace {

constexpr std::string_view kKeptFields = R"(,"theme":"pets","level":3,"author":{"name":"x"})";

std::string written(const std::vector<Text>& texts, std::string_view separator) {
  return join(texts, separator, [](const Text& text) { return text.written; });
}

std::string array_of(const std::vector<Text>& texts) {
  return fmt::format(R"(["{}"])", written(texts, R"(",")"));
}

std::string grid_field(const Sample& sample, Rows form) {
  if (form == Rows::kArrays) return fmt::format(R"("grid":[{}])", join(sample.rows, ",", array_of));
  const std::string_view gap = form == Rows::kSpaced ? " " : form == Rows::kCommas ? "," : "";
  const auto line = [&](const std::vector<Text>& row) { return written(row, gap); };
  if (form == Rows::kFlat)
    return fmt::format(R"("grid":"{}","width":{})", join(sample.rows, "", line),
                       sample.rows[0].size());
  return fmt::format(R"("grid":["{}"])", join(sample.rows, R"(",")", line));
}

/// What an extra adds to a job, and to its result.
std::pair<std::string, std::string> extra_fields(Extra extra, const Sample& sample,
                                                 const Hits& hits) {
  if (extra == Extra::kCount) return {R"(,"count":true)", ""};
  if (extra == Extra::kWrap) return {R"(,"wrap":true)", ""};
  if (extra == Extra::kKept) return {std::string(kKeptFields), std::string(kKeptFields)};
  if (extra == Extra::kLeftover)
    return {R"(,"leftover":true)", fmt::format(R"(,"leftover":"{}")", leftover_of(sample, hits))};
  if (extra == Extra::kMeasures)
    return {R"(,"measures":true)", fmt::format(R"(,"measures":{{{}}})", measures_of(sample, hits))};
  if (extra != Extra::kAnswers) return {};
  std::vector<std::string> answers(hits.size());
  for (std::size_t word = 0; word < hits.size(); ++word)
    answers[word] =
        fmt::format(R"({{"word":"{}",{}}})", sample.words[word].written, hits[word].at(0).ends());
  return {
      fmt::format(R"(,"answers":[{}])", join(answers, ",")),
      fmt::format(R"(,"verdicts":[{}])", join(answers, ",", [](const auto&) { return "true"; }))};
}

auto equal_to(std::string wanted) {
  return [wanted = std::move(wanted)](std::string_view results) { return results == wanted; };
}

/// A JSON value.
std::string response_of(Response form, const Sample& sample, const Hits& hits) {
  constexpr std::array kWays = {"right", "down and to the right", "down", "down and to the left",
                                "left",  "up and to the left",    "up",   "up and to the right"};
  // Each has the word, its start, its end and its direction.
  constexpr std::array<std::string_view, 6> kClaims = {
      R"({0}: ({1},{2}) to ({3},{4})\n)",
      R"({0}: (2{1},{2}) to ({3},{4})\n)",
      R"(| {0} | ({1}, {2}) | ({3}, {4}) |\n)",
      R"(- **{0}** starts at row {1}, column {2} and goes {5}.\n)",
      R"({{"word":"{0}","start":[{1},{2}],"end":[{3},{4}]}},)",
      R"(  {{\n    \"word\": \"{0}\",\n    \"start\": [{1}, {2}],\n    \"end\": [{3}, {4}]\n  }},\n)"};
  std::string claims;
  for (std::size_t word = 0; word < hits.size(); ++word) {
    const Hit& hit = hits[word].at(0);
    claims += fmt::format(fmt::runtime(kClaims[static_cast<std::size_t>(form)]),
                          sample.words[word].written, hit.cells[0][0] + 1, hit.cells[0][1] + 1,
                          hit.cells.back()[0] + 1, hit.cells.back()[1] + 1, kWays[hit.direction]);
  }
  if (form == Response::kValue) return fmt::format("[{}]", claims.substr(0, claims.size() - 1));
  return form == Response::kIndentedJson ? fmt::format(R"("```json\n[\n{}]\n```")", claims)
                                         : fmt::format(R"("{}")", claims);
}

std::string random_capitals(std::size_t count, Random& random) {
  std::string letters(count, 'A');
  for (char& letter : letters) letter = static_cast<char>('A' + random.below(25));
  return letters;
}

}  // namespace

Workload puzzles(const Recipe& recipe) {
  const Words dictionary = dictionary_of(recipe);
  const std::size_t size = static_cast<std::size_t>(recipe.side * recipe.side) + 10 * recipe.words +
                           dictionary.size() / 32;
  Workload load = {.dictionary = written(dictionary, "\n")};
  if (recipe.extra == Extra::kKept) load.kept_fields = {"theme", "level", "author"};
  std::string results;
  Random random(1);
  for (std::size_t id = 0; id < std::clamp<std::size_t>(500'000 / size, 1, 1000); ++id) {
    const Sample sample = make_sample(recipe, random);
    const Words& words = dictionary.empty() ? sample.words : dictionary;
    const Hits& hits =
        load.hits.emplace_back(find_naively(sample, words, recipe.extra == Extra::kWrap));
    const auto [in_job, in_result] = extra_fields(recipe.extra, sample, hits);
    const std::string list = dictionary.empty() ? R"(,"words":)" + array_of(words) : "";
    load.jobs +=
        fmt::format("{{\"id\":{},{}{}{}}}\n", id, grid_field(sample, recipe.rows), list, in_job);
    results += fmt::format(
        "{{\"id\":{},\"type\":\"wordsearch\",{}{},\"error\":\"\"}}\n", id,
        entries_of(words, hits, recipe.extra == Extra::kCount, dictionary.empty()), in_result);
  }
  // Only a golden test can know a fingerprint.
  load.is_right = [wanted = std::move(results)](std::string_view given) {
    static const std::regex kFingerprint(R"(,"fingerprint":"[0-9a-f]{32}")");
    return given == wanted || std::regex_replace(std::string(given), kFingerprint, "") == wanted;
  };
  return load;
}

Workload responses(Response form) {
  constexpr std::size_t kJobs = 1000;
  std::string jobs;
  Random random(1);
  for (std::size_t id = 0; id < kJobs; ++id) {
    const Sample sample = make_sample({}, random);
    jobs += fmt::format(R"({{"id":{},"type":"wordsearch_grade",{},"words":{},"response":{}}})", id,
                        grid_field(sample, Rows::kTouching), array_of(sample.words),
                        response_of(form, sample, find_naively(sample, sample.words, false))) +
            '\n';
  }
  const auto has_its_score = [form](std::string_view result) {
    return std::ranges::count(result, '{') == 21 &&
           result.find(form == Response::kWrongList ? R"("score":0.0,)" : R"("recall":1.0,)") !=
               std::string_view::npos;
  };
  return {.jobs = jobs, .is_right = [has_its_score](std::string_view results) {
            return std::ranges::count_if(split(results, '\n'), has_its_score) == kJobs;
          }};
}

Workload hangman_games() {
  Random random(1);
  std::string jobs;
  std::string results;
  for (int id = 0; id < 10'000; ++id) {
    // Its first letter, Z, is never guessed, so no game ends early.
    const std::string word = 'Z' + random_capitals(3 + random.below(8), random);
    std::string guesses = word.substr(1, random.below(5));
    guesses += random_capitals(random.below(7), random);
    jobs += fmt::format("{{\"id\":{},\"type\":\"hangman\",\"word\":\"{}\",\"guesses\":\"{}\"}}\n",
                        id, word, guesses);
    results += fmt::format("{{\"id\":{},\"type\":\"hangman\",{},\"error\":\"\"}}\n", id,
                           hangman_result(word, guesses));
  }
  return {.jobs = jobs, .is_right = equal_to(results)};
}

Workload stories(const std::vector<std::string>& things) {
  constexpr std::size_t kCount = 10'000;
  const std::string list =
      things.empty() ? "" : fmt::format(R"(,"things":["{}"])", join(things, R"(",")"));
  std::string jobs;
  for (std::size_t id = 0; id < kCount; ++id)
    jobs +=
        fmt::format("{{\"id\":{0},\"type\":\"story\",\"seed\":7,\"index\":{0}{1}}}\n", id, list);
  return {.jobs = jobs, .is_right = [things](std::string_view results) {
            return are_stories(results, kCount, things);
          }};
}

Workload games_of(std::string_view player) {
  std::string jobs;
  std::vector<std::string> words;
  for_each_line(embedded::kWords, [&](std::string_view word) {
    jobs += fmt::format("{{\"type\":\"hangman_play\",\"word\":\"{}\",\"player\":\"{}\"}}\n", word,
                        player);
    for (char& letter : words.emplace_back(word)) letter &= ~0x20;
  });
  return {.jobs = jobs,
          .is_right = [words](std::string_view results) { return are_games(results, words); }};
}

}  // namespace puzzlemill::bench
