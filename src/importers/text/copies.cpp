#include "importers/text/copies.hpp"

#include <algorithm>
#include <unordered_set>

#include "importers/lines/vocabulary.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

bool repeats_rows(const Block& copy, const Block& grid) {
  std::unordered_set<std::string> rows;
  for (const CellRow& row : grid.rows) rows.insert(text::folded(row.letters()));
  const auto is_repeated = [&](const CellRow& row) {
    return rows.contains(text::folded(row.letters()));
  };
  return 2 * std::ranges::count_if(copy.rows, is_repeated) > std::ssize(copy.rows);
}

bool follows_solution_heading(Lines lines, const Block& block) {
  std::size_t line = block.first_of_margins();
  while (line > 0 && !has_letter(lines[line - 1])) --line;
  if (line == 0) return false;
  const std::string_view heading = lines[line - 1];
  // "key" may be the last entry of the list before.
  const bool stands_out = line == 1 || !is_all_letters(heading) || is_ornament(lines[line - 2]);
  return stands_out && spaced_tokens(heading).size() <= 4 && names_answers(heading) &&
         mentions(heading, {"sol", "answer", "losung"});
}

/// A copy comes after its puzzle, or with the other copies at the end, in the puzzles' order.
template <class IsCopy>
bool mark(std::vector<Block>& grids, IsCopy is_copy) {
  bool marked = false;
  std::size_t last = 0;
  std::size_t next_to_solve = 0;
  for (std::size_t at = 1; at < grids.size(); ++at) {
    if (grids[at].is_solution) continue;
    while (next_to_solve < last && grids[next_to_solve].is_solution) ++next_to_solve;
    for (const std::size_t puzzle : {next_to_solve, last}) {
      if (grids[at].is_solution || grids[puzzle].is_solution || !is_copy(at, puzzle)) continue;
      grids[at].is_solution = marked = true;
      grids[at].solves = puzzle;
      next_to_solve = std::min(puzzle + 1, last);
    }
    if (!grids[at].is_solution) last = at;
  }
  return marked;
}

}  // namespace

bool is_marked_copy(const Block& copy, const Block& grid) {
  if (copy.rows.size() != grid.rows.size()) return false;
  bool differs = false;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    if (copy.rows[row].size() != grid.rows[row].size()) return false;
    for (std::size_t col = 0; col < grid.rows[row].size(); ++col) {
      const std::string_view cell = copy.rows[row][col];
      if (cell == grid.rows[row][col]) continue;
      const bool is_blanked = !has_letter(cell) && has_letter(grid.rows[row][col]);
      if (!is_blanked && text::folded(cell) != text::folded(grid.rows[row][col])) return false;
      differs = true;
    }
  }
  return differs;
}

void mark_solutions(Lines lines, std::vector<Block>& grids) {
  mark(grids, [&](std::size_t copy, std::size_t puzzle) {
    return is_marked_copy(grids[copy], grids[puzzle]) ||
           follows_solution_heading(lines, grids[copy]);
  });
  // A generator may print the words alone, and then the grid with its filler.
  for (std::size_t at = 0; at + 1 < grids.size(); ++at) {
    if (grids[at].is_solution || grids[at + 1].is_solution ||
        !is_marked_copy(grids[at], grids[at + 1]))
      continue;
    grids[at].is_solution = true;
    grids[at].solves = at + 1;
  }
}

bool mark_copies(std::vector<Block>& grids, const std::vector<bool>& has_list) {
  return mark(grids, [&](std::size_t copy, std::size_t puzzle) {
    return has_list[puzzle] != has_list[copy] && repeats_rows(grids[copy], grids[puzzle]);
  });
}

}  // namespace puzzlemill::importers
