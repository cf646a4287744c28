#include "importers/text/puzzles.hpp"

#include <algorithm>
#include <tuple>

#include "importers/text/grids.hpp"
#include "importers/text/word_list.hpp"

namespace puzzlemill::importers {
namespace {

enum class Side : std::uint8_t { kAfter, kBefore, kBeside };

/// The list on one side of a grid, which the finder looks at.
WordList list_on(Side side, Lines lines, const std::vector<Block>& grids, std::size_t at,
                 WordFinder& finder) {
  if (side == Side::kBeside)
    return find_word_list(Views(grids[at].beside.begin(), grids[at].beside.end()), finder);
  const std::size_t next = side == Side::kAfter ? at + 1 : at;
  const std::size_t from = next == 0 ? 0 : grids[next - 1].end;
  const std::size_t to =
      next == grids.size() ? lines.size() : grids[next].first - grids[next].lines_of_labels;
  WordList list = find_word_list(lines.subspan(from, std::max(from, to) - from), finder);
  // A line before the grid of which nothing is found is a title.
  const bool is_title = list.found == 0 && !list.has_heading && list.words.size() < 4;
  if (side == Side::kBefore && is_title) return {};
  return list;
}

/// Each puzzle's list. A file keeps them all on one side of the grids: the side where more of the
/// words are found.
std::vector<WordList> find_word_lists(Lines lines, const std::vector<Block>& grids,
                                      WordFinder& finder, bool wrap) {
  std::vector<WordList> best;
  std::tuple<std::size_t, bool, bool> best_merit;
  for (const Side side : {Side::kAfter, Side::kBefore, Side::kBeside}) {
    std::vector<WordList> lists;
    std::tuple<std::size_t, bool, bool> merit;
    auto& [found, has_heading, has_words] = merit;
    for (std::size_t at = 0; at < grids.size(); ++at) {
      if (grids[at].is_solution) continue;
      finder.look_at(grids[at].rows, wrap);
      const WordList& list = lists.emplace_back(list_on(side, lines, grids, at, finder));
      found += list.found;
      has_heading = has_heading || list.has_heading;
      has_words = has_words || !list.words.empty();
    }
    if (side == Side::kAfter || merit > best_merit) {
      best = std::move(lists);
      best_merit = merit;
    }
  }
  return best;
}

Problem locate_grids(Lines lines, const Hints& hints, WordFinder& finder,
                     std::vector<Block>& grids) {
  if (!hints.grid_lines) {
    const auto given = hints.given_words != nullptr ? hints.given_words->without_grid()
                                                    : std::span<const PaddedText>();
    return find_grids(lines, given, finder, hints.wrap, grids);
  }
  const auto [first, last] = *hints.grid_lines;
  if (last > lines.size())
    return bad_field("--grid-lines goes past the last line, {}", lines.size());
  grids.push_back(grid_on(lines, first - 1, last));
  return {};
}

void give_list(WordList& list, const Block& grid, const Hints& hints, Puzzle& puzzle) {
  const bool is_sure = list.has_heading || 3 * list.found > list.words.size();
  if (!list.words.empty() && (is_sure || !hints.has_dictionary)) {
    puzzle.words = std::move(list.words);
  } else if (hints.needs_words) {
    puzzle.problem = bad_field(
        "found a grid on lines {}-{} but no word list; give one with --words, -w or --dictionary",
        grid.first + 1, grid.end);
  }
}

}  // namespace

std::vector<Puzzle> find_puzzles(std::string_view text, const Hints& hints, WordFinder& finder) {
  const Views lines = lines_of(text);
  std::vector<Block> grids;
  std::vector<Puzzle> puzzles;
  if (auto problem = locate_grids(lines, hints, finder, grids)) {
    puzzles.push_back({.problem = std::move(problem)});
    return puzzles;
  }
  std::vector<WordList> lists;
  if (hints.given_words == nullptr) lists = find_word_lists(lines, grids, finder, hints.wrap);
  for (Block& grid : grids) {
    if (grid.is_solution) continue;
    Puzzle puzzle = {.line = grid.first + 1, .rows = std::move(grid.rows)};
    if (hints.given_words == nullptr) give_list(lists[puzzles.size()], grid, hints, puzzle);
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

}  // namespace puzzlemill::importers
