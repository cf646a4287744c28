#include "engine/compare/compare.hpp"
#include <algorithm>
#include <puzzlemill/puzzlemill.hpp>
#include "api/checks.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill {
namespace {

/// Shows a user's strategy the puzzle in plain types, and applies the rules to what it finds.
class UserStrategy final : public wordsearch::Strategy, private Findings {
 public:
  explicit UserStrategy(puzzlemill::Strategy& own) : own_(own) {}

  void prepare(const wordsearch::Puzzle& puzzle) override {
    const wordsearch::Shape shape = puzzle.board.shape();
    coded_.rows.clear();
    for (int row = 0; row < shape.rows; ++row) {
      coded_.rows.push_back(wordsearch::as_text(
          {puzzle.board.cells() + shape.cell({row, 0}), static_cast<std::size_t>(shape.cols)}));
    }
    if (&puzzle.words != listed_) {
      coded_.words.clear();
      for (wordsearch::WordIndex word = 0; word < puzzle.words.size(); ++word)
        coded_.words.push_back(wordsearch::as_text(puzzle.words[word]));
      listed_ = &puzzle.words;
    }
    own_.prepare(coded_);
  }

  void search(const wordsearch::Puzzle& puzzle, wordsearch::Matches& matches) override {
    puzzle_ = &puzzle;
    matches_ = &matches;
    own_.search(coded_, *this);
  }

 private:
  void add(std::size_t word, std::size_t row, std::size_t column, Direction direction) override {
    if (word >= coded_.words.size() || row >= coded_.rows.size() ||
        column >= coded_.rows[0].size() || direction > Direction::kNorthEast) {
      throw Error(
          "bad_strategy",
          fmt::format("{} reported word {} at row {}, column {}, which the puzzle does not have",
                      own_.name(), word, row, column));
    }
    const auto index = static_cast<wordsearch::WordIndex>(word);
    const auto way = static_cast<wordsearch::Direction>(direction);
    if (!has(puzzle_->directions(index), way)) return;
    matches_->add(index,
                  puzzle_->board.shape().cell({static_cast<int>(row), static_cast<int>(column)}),
                  way, coded_.words[word].size());
  }

  [[nodiscard]] bool should_stop() const override { return matches_->should_stop(); }

  puzzlemill::Strategy& own_;
  CodedPuzzle coded_;
  const wordsearch::WordSet* listed_ = nullptr;  ///< A dictionary is listed only once.
  const wordsearch::Puzzle* puzzle_ = nullptr;
  wordsearch::Matches* matches_ = nullptr;
};

}  // namespace

Comparison compare(std::istream& jobs, const std::vector<std::reference_wrapper<Strategy>>& own,
                   const CompareOptions& options) {
  constexpr double kLongestLimit = 1e6;
  if (options.repeats == 0 || !(options.time_limit_seconds > 0))
    api::check(bad_field("repeats and time_limit_seconds must be more than 0"));
  const engine::Settings settings = api::settings_with(options.dictionary_text);
  const engine::Collection all = api::with_io(
      [&] { return engine::collect_puzzles(engine::Input::stream("jobs", jobs), settings); });
  if (all.sets.empty())
    api::check(bad_field("there is no word search to compare the strategies on"));

  std::vector<engine::NamedStrategy> strategies = engine::named_strategies(engine::strategies());
  for (Strategy& strategy : own)
    strategies.push_back({strategy.name(), std::make_unique<UserStrategy>(strategy)});
  const auto found = engine::compare_strategies(
      all.sets[0].puzzles, strategies,
      {options.repeats, engine::Seconds(std::min(options.time_limit_seconds, kLongestLimit))});
  if (!found.disagreement.empty()) throw Error("bad_strategy", found.disagreement);

  const engine::TimingReport report = {{{{}, all.size, found.timings}}};
  Comparison comparison = {all.size, all.tally.jobs - all.size, {}, report.table()};
  for (const engine::Timing& one : found.timings) {
    comparison.timings.push_back(
        {one.strategy, one.was_cut_off, one.was_cut_off ? 0 : one.matches, one.jobs_per_second});
  }
  return comparison;
}

}  // namespace puzzlemill
