#include "wordsearch/layout/layout.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "text/characters.hpp"
#include "wordsearch/json.hpp"
#include "wordsearch/layout/grids.hpp"
#include "wordsearch/layout/word_list.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

/// Lines without their trailing spaces. Trailing tabs may be empty cells.
Strings lines_of(std::string_view text) {
  Strings lines;
  for_each_line(text, [&](std::string_view line) {
    const bool is_table = line.find('\t') < text::trim_end(line).size();
    lines.emplace_back(is_table ? line : text::trim_end(line));
  });
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

Strings given_words(const Hints& hints, Judge& judge) {
  Strings words = hints.word_file ? read_word_list(lines_of(*hints.word_file), judge) : Strings();
  words.insert(words.end(), hints.words.begin(), hints.words.end());
  return words;
}

/// Each puzzle's list. A file keeps them all on one side of the grids: the side where more of the
/// words are found.
std::vector<WordList> find_word_lists(Lines lines, const std::vector<Block>& grids, Judge& judge) {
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
    judge.look_at(grids[at].rows);
    sides[kAfter].push_back(find_word_list(lines_above(at + 1), judge));
    sides[kBefore].push_back(find_word_list(lines_above(at), judge));
    sides[kBeside].push_back(find_word_list(grids[at].beside, judge));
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
  return sides[static_cast<std::size_t>(std::max_element(merits.begin(), merits.end()) -
                                        merits.begin())];
}

Problem locate_grids(Lines lines, const Hints& hints, Judge& judge, std::vector<Block>& grids) {
  if (!hints.grid_lines) return find_grids(lines, layout::given_words(hints), judge, grids);
  const auto [first, last] = *hints.grid_lines;
  if (last > lines.size())
    return bad_field("--grid-lines goes past the last line, {}", lines.size());
  grids.push_back(grid_on(lines, first - 1, last));
  return {};
}

}  // namespace

std::vector<std::string> given_words(const Hints& hints) {
  Judge without_grid(false);
  return given_words(hints, without_grid);
}

std::vector<std::string> read_pool(std::string_view text) {
  Strings lines = lines_of(text);
  const bool has_title = lines.size() > 3 && is_ornament(lines[1]) && !is_ornament(lines[2]) &&
                         !is_ornament(lines[3]) && lines[0].find(' ') != std::string::npos &&
                         lines[0].find_first_of(",;\t") == std::string::npos;
  if (has_title) lines.erase(lines.begin());
  Judge without_grid(false);
  return read_word_list(lines, without_grid, true);
}

std::vector<Found> find_puzzles(std::string_view text, const Hints& hints) {
  const Strings lines = lines_of(text);
  Judge judge(hints.wrap);
  std::vector<Block> grids;
  std::vector<Found> puzzles;
  if (auto problem = locate_grids(lines, hints, judge, grids)) {
    puzzles.push_back({1, "", std::move(problem)});
    return puzzles;
  }
  const auto lists =
      hints.gives_words() ? std::vector<WordList>() : find_word_lists(lines, grids, judge);
  for (const Block& grid : grids) {
    if (grid.is_solution) continue;
    judge.look_at(grid.rows);
    const WordList list =
        hints.gives_words() ? WordList{given_words(hints, judge), 0, true} : lists[puzzles.size()];
    const bool has_list = !list.words.empty() && (!hints.has_dictionary || list.has_heading ||
                                                  3 * list.found > list.words.size());
    puzzles.push_back({grid.first + 1, job_of(grid.rows, has_list ? &list.words : nullptr), {}});
    if (!has_list && hints.needs_words) {
      puzzles.back().problem = bad_field(
          "found a grid on lines {}-{} but no word list; give one with --words, -w or --dictionary",
          grid.first + 1, grid.end);
    }
  }
  return puzzles;
}

}  // namespace puzzlemill::wordsearch::layout
