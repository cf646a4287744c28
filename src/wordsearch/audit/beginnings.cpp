#include "wordsearch/audit/beginnings.hpp"

#include <array>
#include <utility>

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kTableSide = 128;
/// With a power of two, the rows would compete for the same few lines of the cache.
constexpr std::size_t kTableStride = kTableSide + 16;

}  // namespace

/// The quick way, for a few letters and all directions: a pair counts from both its ends at once.
std::uint64_t Beginnings::count_by_table(const SolvedPuzzle& puzzle) {
  std::uint32_t* const table = at_least(words_by_pair_, kTableSide * kTableStride);
  const auto add_to_each_words_pair = [&](std::uint32_t amount) {
    for (WordIndex word = 0; word < puzzle.words.size(); ++word) {
      const Symbols letters = puzzle.words[word];
      if (letters.size() < 2 || (letters[0] | letters[1]) >= kTableSide) continue;
      table[letters[0] * kTableStride + letters[1]] += amount;
      table[letters[1] * kTableStride + letters[0]] += amount;
    }
  };
  add_to_each_words_pair(1);
  const Shape shape = puzzle.grid.shape();
  std::uint64_t beginnings = 0;
  for (int row = 0; row < shape.rows; ++row) {
    const Symbol* const cells = puzzle.grid.cells() + shape.cell({row, 0});
    const Symbol* const below = cells + shape.stride;
    for (int col = 0; col < shape.cols; ++col) {
      const std::uint32_t* const with = table + cells[col] * kTableStride;
      beginnings +=
          with[cells[col + 1]] + with[below[col - 1]] + with[below[col]] + with[below[col + 1]];
    }
  }
  add_to_each_words_pair(-1U);
  return beginnings;
}

void Beginnings::group_beginnings(const SolvedPuzzle& puzzle) {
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

std::uint64_t Beginnings::count_by_groups(const SolvedPuzzle& puzzle) {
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

std::uint64_t Beginnings::count(const SolvedPuzzle& puzzle) {
  const EncodedPuzzle& encoded = puzzle.encoded;
  const bool suits_table =
      encoded.grid_is_ascii && encoded.directions == kAllDirections && !encoded.wraps;
  return suits_table ? count_by_table(puzzle) : count_by_groups(puzzle);
}

}  // namespace puzzlemill::wordsearch
