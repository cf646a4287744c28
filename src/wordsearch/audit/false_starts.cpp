#include "wordsearch/audit/false_starts.hpp"

#include <algorithm>

#include "wordsearch/search/trace.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// On a line that wraps, such a match can be read from other cells or in other directions too.
bool nearly_fills_its_lap(const Match& match, const EncodedPuzzle& puzzle) {
  const Shape& shape = puzzle.shape();
  return puzzle.wraps &&
         (std::min(shape.rows, shape.cols) < 3 || match.length + 1 >= shape.lap(match.direction()));
}

bool begins(const EncodedPuzzle& puzzle, Symbols word, Square first, Direction direction) {
  const Shape& shape = puzzle.shape();
  const Square next = first.moved(direction);
  const Square second = puzzle.wraps ? shape.wrapped(next) : next;
  return shape.contains(second) && second != first &&
         take_cell(puzzle.symbol_at(shape.cell(first)), puzzle.long_cells.get(), word) &&
         take_cell(puzzle.symbol_at(shape.cell(second)), puzzle.long_cells.get(), word);
}

/// Where each cell is one letter, only a palindrome can be read in a second way.
std::uint64_t count_plainly(Symbols word, std::span<const Match> matches, DirectionSet directions) {
  if (word.size() < 2) return 0;
  if (word.front() != word.back() || !std::equal(word.begin(), word.end(), word.rbegin()))
    return matches.size();
  return matches.size() + std::ranges::count_if(matches, [&](const Match& match) {
           return has(directions, opposite(match.direction()));
         });
}

}  // namespace

/// Every way to read a word lies on the cells of one of its matches.
std::uint64_t FalseStarts::count_by_tracing(const SolvedPuzzle& puzzle, WordIndex word) {
  const Solution& solution = puzzle.solution;
  const std::span<const Match> matches = puzzle.matches[word];
  const Symbols letters = puzzle.words[word];
  starts_.clear();
  for (const Match& match : matches) {
    if (solution.is_bent || nearly_fills_its_lap(match, puzzle.encoded)) {
      steps_left_ -= match.length;
      if (steps_left_ < 0) return 0;
      solution.for_each_cell(match, [&](Cell cell) { starts_.push_back(cell); });
    } else {
      starts_.insert(starts_.end(), {match.start(), solution.shape.cell(solution.end_of(match))});
    }
  }
  std::ranges::sort(starts_);
  starts_.erase(std::ranges::unique(starts_).begin(), starts_.end());
  std::uint64_t count = 0;
  for (const Cell start : starts_) {
    const Square first = solution.shape.square(static_cast<std::uint32_t>(start));
    for (const Direction direction : kDirections) {
      if (!has(puzzle.encoded.directions, direction) ||
          !begins(puzzle.encoded, letters, first, direction))
        continue;
      const std::uint64_t order = Match(matches[0].word(), start, direction, 0).order;
      const bool is_listed = std::ranges::binary_search(matches, order, {}, &Match::order);
      steps_left_ -= is_listed ? 0 : std::ssize(letters);
      if (steps_left_ < 0) return 0;
      const bool goes_on =
          is_listed || (solution.is_bent ? bent_tracer_.trace(letters, first, only(direction))
                                         : trace(puzzle.encoded, letters, first, direction));
      count += goes_on ? 1 : 0;
    }
  }
  return count;
}

Problem FalseStarts::count(const SolvedPuzzle& puzzle, std::uint64_t& false_starts) {
  constexpr std::int64_t kSteps = 200'000'000;
  steps_left_ = kSteps;
  false_starts = beginnings_.count(puzzle);
  const EncodedPuzzle& encoded = puzzle.encoded;
  const bool is_bent = puzzle.solution.is_bent;
  if (is_bent) bent_tracer_.begin(encoded);
  const bool has_plain_cells =
      puzzle.grid.long_cells().empty() && !puzzle.solution.is_respelled && !is_bent;
  for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
    const std::span<const Match> matches = puzzle.matches[word];
    const bool is_plain = has_plain_cells && std::ranges::none_of(matches, [&](const Match& match) {
                            return nearly_fills_its_lap(match, encoded);
                          });
    false_starts -= is_plain ? count_plainly(puzzle.words[word], matches, encoded.directions)
                             : count_by_tracing(puzzle, word);
  }
  if (is_bent && bent_tracer_.ran_out_of_steps()) return StepBudget::problem();
  if (steps_left_ >= 0) return {};
  return too_large("counting the false starts of such long words takes more than {} steps", kSteps);
}

}  // namespace puzzlemill::wordsearch
