#include "wordsearch/audit/false_starts.hpp"

#include <algorithm>
#include <array>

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

void FalseStarts::group_beginnings(const SolvedPuzzle& puzzle) {
  const NumberedGrid& grid = puzzle.grid;
  std::uint32_t* const group_of = at_least(group_of_, grid.largest() + std::size_t{1});
  groups_.assign(1, {kHole, kEnd, kEnd});
  seconds_.clear();
  for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
    grid.for_each_first_cell(puzzle.words[word], [&](Symbol first, Symbols rest) {
      grid.for_each_first_cell(rest, [&](Symbol second, Symbols /*rest*/) {
        if (group_of[first] == 0) {
          groups_.push_back({first, kEnd, kEnd});
          group_of[first] = static_cast<std::uint32_t>(groups_.size() - 1);
        }
        const auto place = static_cast<std::uint32_t>(seconds_.size());
        seconds_.push_back({second, std::exchange(groups_[group_of[first]].seconds, place)});
      });
    });
  }
  const Shape shape = grid.shape();
  const Symbol* const cells = grid.cells();
  std::uint32_t* const next = at_least(next_cell_, static_cast<std::size_t>(shape.size()));
  for (int row = 0; row < shape.rows; ++row) {
    const auto start = static_cast<std::uint32_t>(shape.cell({row, 0}));
    for (std::uint32_t cell = start; cell < start + shape.cols; ++cell)
      next[cell] = std::exchange(groups_[group_of[cells[cell]]].cells, cell);
  }
}

std::uint64_t FalseStarts::count_beginnings(const SolvedPuzzle& puzzle) {
  group_beginnings(puzzle);
  const Shape shape = puzzle.grid.shape();
  const Steps steps = shape.steps();
  std::uint32_t* const words_after = at_least(words_after_, group_of_.size());
  std::array<std::uint64_t, 8> by_direction{};
  for (const Group& group : std::span(groups_).subspan(1)) {
    for (std::uint32_t at = group.seconds; at != kEnd; at = seconds_[at].next)
      ++words_after[seconds_[at].number];
    for (std::uint32_t cell = group.cells; cell != kEnd; cell = next_cell_[cell]) {
      const Symbol* const first = puzzle.grid.cells() + cell;
#pragma GCC unroll 8
      for (const Direction direction : kDirections)
        by_direction[direction] += words_after[first[steps[direction]]];
    }
    for (std::uint32_t at = group.seconds; at != kEnd; at = seconds_[at].next)
      words_after[seconds_[at].number] = 0;
    group_of_[group.number] = 0;
  }
  std::uint64_t beginnings = 0;
  for (const Direction direction : kDirections) {
    const bool stays_put = puzzle.encoded.wraps && shape.lap(direction) == 1;
    if (has(puzzle.encoded.directions, direction) && !stays_put)
      beginnings += by_direction[direction];
  }
  return beginnings;
}

/// Every way to read a word lies on the cells of one of its matches.
std::uint64_t FalseStarts::count_by_tracing(const SolvedPuzzle& puzzle, WordIndex word) {
  const Solution& solution = puzzle.solution;
  const std::span<const Match> matches = puzzle.matches[word];
  const Symbols letters = puzzle.words[word];
  starts_.clear();
  for (const Match& match : matches) {
    if (nearly_fills_its_lap(match, puzzle.encoded)) {
      if ((steps_left_ -= match.length) < 0) return 0;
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
      if (!is_listed && (steps_left_ -= std::ssize(letters)) < 0) return 0;
      count += is_listed || trace(puzzle.encoded, letters, first, direction) ? 1 : 0;
    }
  }
  return count;
}

Problem FalseStarts::count(const SolvedPuzzle& puzzle, std::uint64_t& false_starts) {
  constexpr std::int64_t kSteps = 200'000'000;
  steps_left_ = kSteps;
  false_starts = count_beginnings(puzzle);
  const EncodedPuzzle& encoded = puzzle.encoded;
  const bool has_plain_cells = puzzle.grid.long_cells().empty() && !puzzle.solution.is_respelled;
  for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
    const std::span<const Match> matches = puzzle.matches[word];
    const bool is_plain = has_plain_cells && std::ranges::none_of(matches, [&](const Match& match) {
                            return nearly_fills_its_lap(match, encoded);
                          });
    false_starts -= is_plain ? count_plainly(puzzle.words[word], matches, encoded.directions)
                             : count_by_tracing(puzzle, word);
  }
  if (steps_left_ >= 0) return {};
  return too_large("counting the false starts of such long words takes more than {} steps", kSteps);
}

}  // namespace puzzlemill::wordsearch
