#include "importers/text/puzzles.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "importers/text/grids.hpp"
#include "importers/text/word_list.hpp"

namespace puzzlemill::importers {
namespace {

/// Each puzzle's list. A file keeps them all on one side of the grids: the side where more of the
/// words are found.
std::vector<WordList> find_word_lists(Lines lines, const std::vector<Block>& grids,
                                      WordFinder& finder, bool wrap) {
  constexpr std::size_t kAfter = 0;
  constexpr std::size_t kBefore = 1;
  constexpr std::size_t kBeside = 2;
  std::array<std::vector<WordList>, 3> sides;
  std::array<std::tuple<std::size_t, bool, bool>, 3> merits{};
  const auto lines_above = [&](std::size_t at) {
    const std::size_t from = at == 0 ? 0 : grids[at - 1].end;
    const std::size_t to =
        at == grids.size() ? lines.size() : grids[at].first - grids[at].lines_of_labels;
    return lines.subspan(from, std::max(from, to) - from);
  };
  for (std::size_t at = 0; at < grids.size(); ++at) {
    if (grids[at].is_solution) continue;
    finder.look_at(grids[at].rows, wrap);
    const Views beside(grids[at].beside.begin(), grids[at].beside.end());
    sides[kAfter].push_back(find_word_list(lines_above(at + 1), finder));
    sides[kBefore].push_back(find_word_list(lines_above(at), finder));
    sides[kBeside].push_back(find_word_list(beside, finder));
    for (std::size_t side = 0; side < sides.size(); ++side) {
      WordList& list = sides[side].back();
      // A line before the grid of which nothing is found is a title.
      if (side == kBefore && list.found == 0 && !list.has_heading && list.words.size() < 4)
        list = {};
      auto& [found, has_heading, has_words] = merits[side];
      found += list.found;
      has_heading = has_heading || list.has_heading;
      has_words = has_words || !list.words.empty();
    }
  }
  const auto best = std::max_element(merits.begin(), merits.end()) - merits.begin();
  return std::move(sides[static_cast<std::size_t>(best)]);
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
