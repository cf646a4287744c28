#pragma once

#include "jobs/handler.hpp"
#include "wordsearch/audit/measurer.hpp"
#include "wordsearch/model/conjuncts.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::jobs {

class WordSearchHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "wordsearch";

  explicit WordSearchHandler(const Settings& settings)
      : max_matches_(settings.max_matches),
        failing_flaws_(settings.failing_flaws),
        tallies_measures_(settings.tallies_measures),
        lacks_dictionary_(settings.dictionary == nullptr),
        solver_(settings.make_strategy(), settings.dictionary.get()) {
    wordsearch::Options& options = request.options;
    fields = {
        {.name = "width",
         .slot = field::GridSide{&stated_.cols},
         .other_names = {"cols", "columns"}},
        {.name = "height", .slot = field::GridSide{&stated_.rows}, .other_names = {"rows"}},
        {.name = "size",
         .slot = field::GridSide{&stated_.side},
         .other_names = {"grid_size", "gridSize"}},
        {.name = "grid",
         .slot = field::Grid{&request.grid, &stated_},
         .other_names = {"puzzle", "board"},
         .is_required = true,
         .implies_kind = true},
        {.name = "words",
         .slot = field::Words{&request.words},
         .other_names = {"word_list", "wordlist", "wordsToSearchFor"},
         .is_given = &request.has_words},
        {.name = "word", .slot = field::OnlyWord{&request}, .only_with = &lacks_dictionary_},
        {"count", &options.count, "Count each word's matches, without their places"},
        {"case_sensitive", &options.folding.case_sensitive, "Tell upper case from lower"},
        {"ignore_accents", &options.folding.ignore_accents, "Match letters whatever their accents"},
        {"wrap", &options.wrap, "Let lines go on across the edges"},
        {"bent", &options.bent, "Let words turn at every cell"},
        {"first_only", &options.first_only, "Give only each word's first match"},
        {"leftover", &options.leftover, "Also give the cells that no match covers"},
        {"measures", &options.measures,
         "Also give a puzzle's cover, crossings, fingerprint and more"},
        {"spaces", &options.spaces, "Also find a phrase with its spaces on holes"},
        {"language", field::Language{&options.language},
         "Also find words by this language's rules, such as de or tr"},
        {"base", field::Number{&options.base, 1},
         "The number of the first row and column (default 1)"},
        {"directions", field::Directions{&options.directions}, "Search only these, such as E,S"},
        {.name = "answers", .slot = field::Answers{&request}, .is_given = &request.has_answers},
    };
    result_fields = {
        {"words", field::Entries{&result, &request}},
        {"missing", &result.missing},
        {"repeated", &result.repeated},
        {"leftover", &result.leftover, &options.leftover},
        {"verdicts", field::Booleans{&result.verdicts}, &request.has_answers},
        {"measures", &measures, &options.measures},
    };
    carried_names = {"title", "clues", "message", "secret_words", "changes", "error"};
  }

  // The grid and the words keep their old items, which are cheaper to overwrite than to make.
  void clear() override {
    request.options = {.max_matches = max_matches_};
    request.has_words = request.has_answers = false;
    request.answers.clear();
    stated_ = {};
  }

  Problem compute(const Needs& needs, Tally& tally) override {
    if (request.options.first_only && failing_flaws_[kRepeated])
      return bad_field("first_only would hide the repeats that --fail-on looks for");
    if (auto problem = request.options.measures ? solve_and_measure(needs.word_search, tally)
                                                : solve(needs.word_search))
      return problem;
    if (request.has_answers) tally.count_verdicts(result.verdicts);
    tally.puzzles_with_missing += result.missing > 0 ? 1 : 0;
    tally.puzzles_with_repeated += result.repeated > 0 ? 1 : 0;
    return failing_flaws_.any() ? find_flaws(failing_flaws_, request, result) : Problem();
  }

  /// Makes only the result, and counts nothing.
  Problem solve(wordsearch::Needs needs) {
    Problem problem = solver_.solve(request, needs, result);
    if (problem && is_mended(problem)) problem = solver_.solve(request, needs, result);
    return problem;
  }

  Problem check() override {
    Problem problem = solver_.check(request);
    return problem && is_mended(problem) ? check() : std::move(problem);
  }

  [[nodiscard]] bool is_bloated() const override { return solver_.is_bloated(); }

  wordsearch::Request request;
  wordsearch::Solution result;
  wordsearch::Measures measures;

 private:
  bool is_mended(const Problem& problem) {
    return problem.code() == Code::kRaggedGrid && wordsearch::cut_into_conjuncts(request);
  }

  /// The measures are those of all matches, whichever of them the result has.
  Problem solve_and_measure(wordsearch::Needs needs, Tally& tally) {
    const bool first_only = std::exchange(request.options.first_only, false);
    Problem problem = solve(needs);
    request.options.first_only = first_only;
    if (!problem) problem = measurer_.measure(solver_.encoded(), result, measures);
    if (!problem && first_only) problem = solve(needs);
    if (problem) return problem;
    if (tallies_measures_)
      (tally.measures ? *tally.measures : tally.measures.emplace()).add(measures);
    return {};
  }

  std::size_t max_matches_;
  Flaws failing_flaws_;
  bool tallies_measures_;
  bool lacks_dictionary_;
  wordsearch::StatedSize stated_;
  wordsearch::Solver solver_;
  wordsearch::Measurer measurer_;
};

}  // namespace puzzlemill::jobs
