#include "importers/text/puzzles.hpp"

#include <algorithm>
#include <tuple>

#include "importers/lines/records.hpp"
#include "importers/pages/html.hpp"
#include "importers/pages/markdown.hpp"
#include "importers/text/copies.hpp"
#include "importers/text/grids.hpp"
#include "importers/text/puzzle_list.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

enum class Side : std::uint8_t { kAfter, kBefore };

/// Finds each grid's list. A file keeps them all on one side of the grids.
class ListFinder {
 public:
  ListFinder(Lines lines, const std::vector<Block>& grids, WordFinder& finder, Course course)
      : lines_(lines),
        grids_(grids),
        finder_(finder),
        course_(course),
        has_one_puzzle_(std::ranges::count(grids, false, &Block::is_solution) == 1) {}

  /// On the side where more of the words are found.
  std::vector<PuzzleList> lists() {
    look_at(0);
    const std::vector<Paragraph> head = paragraphs_before(0);
    has_titles_ = !head.empty() && head.back().is_lone;
    std::vector<PuzzleList> best;
    std::tuple<std::size_t, bool, std::size_t> best_merit;
    for (const Side one : {Side::kAfter, Side::kBefore}) {
      std::vector<PuzzleList> lists(grids_.size());
      std::tuple<std::size_t, bool, std::size_t> merit;
      auto& [found, has_heading, sureness] = merit;
      for (std::size_t at = 0; at < grids_.size(); ++at) {
        if (grids_[at].is_solution) continue;
        lists[at] = list_on(one, at);
        found += lists[at].is_lone && one == Side::kBefore ? 0 : lists[at].found;
        has_heading = has_heading || lists[at].has_heading;
        sureness += static_cast<std::size_t>(lists[at].sureness);
      }
      if (one == Side::kAfter || merit > best_merit) {
        best = std::move(lists);
        best_merit = merit;
      }
    }
    return best;
  }

 private:
  void look_at(std::size_t grid) { finder_.look_at(grids_[grid].rows, course_); }

  /// Between a grid, or the end if there is none, and the one before.
  std::vector<Paragraph> paragraphs_before(std::size_t grid) {
    const std::size_t from = grid == 0 ? 0 : grids_[grid - 1].end_of_margins();
    const std::size_t to = grid == grids_.size() ? lines_.size() : grids_[grid].first_of_margins();
    std::vector<Paragraph> paragraphs =
        read_paragraphs(lines_.subspan(from, std::max(from, to) - from), finder_);
    for (Paragraph& paragraph : paragraphs) {
      for (std::size_t& line : paragraph.lines) line += from;
    }
    return paragraphs;
  }

  /// Next to a grid, and on as far as the nearest one that is another puzzle.
  std::vector<Paragraph> paragraphs_on(Side side, std::size_t grid) {
    std::size_t first = side == Side::kAfter ? grid + 1 : grid;
    std::size_t last = first;
    while (side == Side::kAfter && last < grids_.size() && grids_[last].is_solution &&
           grids_[last].solves == grid)
      ++last;
    while (side == Side::kBefore && first > 0 && grids_[first - 1].is_solution &&
           grids_[first - 1].solves == grid)
      --first;
    std::vector<Paragraph> all;
    for (std::size_t gap = first; gap <= last; ++gap) {
      std::vector<Paragraph> some = paragraphs_before(gap);
      const bool is_before_a_grid = side == Side::kAfter && gap < grids_.size();
      if (is_before_a_grid && !some.empty() && some.back().is_lone && some.size() > 1 &&
          (has_titles_ || some.back().lines.back() + 1 == grids_[gap].first_of_margins()))
        some.pop_back();
      if (!all.empty() && !some.empty()) some[0].follows_text = true;
      std::ranges::move(some, std::back_inserter(all));
    }
    if (!all.empty()) (side == Side::kAfter ? all.front() : all.back()).is_by_the_grid = true;
    return all;
  }

  PuzzleList list_on(Side side, std::size_t grid) {
    look_at(grid);
    const Strings& beside = grids_[grid].beside;
    std::vector<Paragraph> paragraphs =
        read_paragraphs(Views(beside.begin(), beside.end()), finder_);
    for (Paragraph& paragraph : paragraphs)
      paragraph.lines.clear(), paragraph.is_by_the_grid = true;
    std::vector<Paragraph> others = paragraphs_on(side, grid);
    const auto add = [&](std::vector<Paragraph> more, bool in_front) {
      if (more.empty()) return;
      if (in_front) std::swap(more, paragraphs);
      if (!more.empty() && !paragraphs.empty()) more[0].follows_text = true;
      std::ranges::move(more, std::back_inserter(paragraphs));
    };
    add(std::move(others), side == Side::kBefore);
    if (has_one_puzzle_) {
      // With no other puzzle to have it, a list on the far side is a part of this one.
      std::vector<Paragraph> far =
          paragraphs_on(side == Side::kAfter ? Side::kBefore : Side::kAfter, grid);
      const auto is_no_part = [](const Paragraph& one) {
        return one.is_lone || (one.heading != Heading::kWords && one.heading != Heading::kGroup);
      };
      if (side == Side::kAfter) {
        far.erase(far.begin(), std::find_if(far.rbegin(), far.rend(), is_no_part).base());
      } else {
        far.erase(std::ranges::find_if(far, is_no_part), far.end());
      }
      add(std::move(far), side == Side::kAfter);
    }
    PuzzleList list = list_among(std::move(paragraphs), finder_);
    const bool is_a_title = side == Side::kBefore && list.found == 0 && !list.has_heading &&
                            list.words.size() < 3 && beside.empty();
    return is_a_title ? PuzzleList() : list;
  }

  Lines lines_;
  const std::vector<Block>& grids_;
  WordFinder& finder_;
  Course course_;
  bool has_one_puzzle_;
  bool has_titles_ = false;  ///< Whether the first grid has one line above it, and so the others.
};

Problem locate_grids(const Page& page, const Hints& hints, WordFinder& finder,
                     std::vector<Block>& grids) {
  if (!hints.grid_lines) {
    const auto given = hints.given_words != nullptr ? hints.given_words->without_grid()
                                                    : std::span<const PaddedText>();
    return find_grids(page, given, finder, hints.course, grids);
  }
  const auto [first, last] = *hints.grid_lines;
  const std::size_t most = page.lines().empty() ? 0 : page.number_of(page.lines().size() - 1);
  if (first > most) return bad_field("--grid-lines goes past the last line, {}", most);
  if (page.line_from(first) == page.line_from(last + 1))
    return bad_field("--grid-lines names lines that have no text");
  grids.push_back(grid_on(page.lines(), page.line_from(first), page.line_from(last + 1)));
  return {};
}

void give_list(PuzzleList& list, const Hints& hints, Puzzle& puzzle, std::size_t last_line) {
  const bool is_sure =
      list.has_heading || 3 * list.found > list.words.size() || list.words.size() > 3;
  if (!list.words.empty() && (is_sure || !hints.has_dictionary)) {
    puzzle.words = std::move(list.words);
  } else if (list.lines.clear(); hints.needs_words) {
    puzzle.problem = bad_field(
        "found a grid on lines {}-{} but no word list; give one with --words, -w or --dictionary",
        puzzle.line, last_line);
  }
}

/// Names each run of unused lines in [from, to) that has letters, and quotes its start.
std::string unused_lines(const Page& page, const std::vector<bool>& is_used, std::size_t from,
                         std::size_t to) {
  const Lines lines = page.lines();
  std::string told;
  for (std::size_t line = from; line < to; ++line) {
    if (is_used[line] || is_ornament(lines[line])) continue;
    const std::size_t first = line;
    while (line + 1 < to && !is_used[line + 1] && !is_ornament(lines[line + 1])) ++line;
    const std::size_t top = page.number_of(first);
    const std::size_t bottom = page.number_of(line);
    told += top == bottom ? fmt::format("Passed over line {}", top)
                          : fmt::format("Passed over lines {}-{}", top, bottom);
    told +=
        fmt::format(": {}{}\n", text::quoted(bare_line(lines[first])), line > first ? " ..." : "");
  }
  return told;
}

Problem read_page(std::string_view text, Markup markup, Page& page) {
  if (markup == Markup::kMarkdown) return read_markdown(text, page);
  if (markup == Markup::kHtml) return read_html(text, page);
  page = Page(text);
  return {};
}

}  // namespace

std::vector<Puzzle> find_puzzles(std::string_view text, Markup markup, const Hints& hints,
                                 WordFinder& finder) {
  Page page;
  std::vector<Block> grids;
  std::vector<Puzzle> puzzles;
  Problem problem = read_page(text, markup, page);
  if (!problem) problem = locate_grids(page, hints, finder, grids);
  if (problem) {
    const bool has_code = markup != Markup::kNone && grids.empty() && is_source_code(text);
    puzzles.push_back(
        {.problem = has_code ? bad_field("found no grid outside its source code, which is not "
                                         "read; save the puzzle as JSON or as plain text")
                             : std::move(problem)});
    return puzzles;
  }
  const Lines lines = page.lines();
  mark_solutions(lines, grids);
  std::vector<PuzzleList> lists(grids.size());
  if (hints.given_words == nullptr) {
    lists = ListFinder(lines, grids, finder, hints.course).lists();
    std::vector<bool> has_list;
    has_list.reserve(lists.size());
    for (const PuzzleList& list : lists)
      has_list.push_back(!list.words.empty() && !list.is_lone && list.sureness > 1);
    if (mark_copies(grids, has_list))
      lists = ListFinder(lines, grids, finder, hints.course).lists();
  }

  std::vector<bool> is_used(lines.size());
  std::vector<std::size_t> ends;  // Of each puzzle's own lines.
  for (std::size_t at = 0; at < grids.size(); ++at) {
    Block& grid = grids[at];
    if (grid.is_solution) continue;
    Puzzle& puzzle = puzzles.emplace_back(
        Puzzle{.line = page.number_of(grid.first), .rows = std::move(grid.rows)});
    if (hints.given_words == nullptr)
      give_list(lists[at], hints, puzzle, page.number_of(grid.end - 1));
    std::size_t& end = ends.emplace_back(grid.end_of_margins());
    for (std::size_t line = grid.first_of_margins(); line < end; ++line) is_used[line] = true;
    for (const std::size_t line : lists[at].lines) {
      is_used[line] = true;
      end = std::max(end, line + 1);
    }
  }
  ends.back() = lines.size();
  for (std::size_t at = 0; at < puzzles.size(); ++at)
    puzzles[at].passed_over = unused_lines(page, is_used, at == 0 ? 0 : ends[at - 1], ends[at]);
  return puzzles;
}

}  // namespace puzzlemill::importers
