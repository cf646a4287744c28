#include "wordsearch/layout/grids.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "text/characters.hpp"
#include "text/fold.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

/// How far from a grid its words are looked for, and how many of them, to tell whether it is one.
constexpr std::size_t kReach = 60;
constexpr std::size_t kMostGiven = 200;

struct Candidate {
  Block block;
  std::size_t evidence;
};

std::string row_text(const Block& block, std::size_t row) { return join(block.rows[row], ""); }

bool has_gaps(const Block& block) {
  return std::ranges::any_of(block.rows,
                             [](const Strings& row) { return std::ranges::count(row, "") > 0; });
}

bool is_upper(const std::string& line) {
  return line.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

/// A solution shows the same grid again, with some of its letters blanked out.
bool is_solution_of(const Block& copy, const Block& grid) {
  if (copy.rows.size() != grid.rows.size()) return false;
  bool blanks_some = false;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    if (copy.rows[row].size() != grid.rows[row].size()) return false;
    for (std::size_t col = 0; col < grid.rows[row].size(); ++col) {
      if (text::folded(copy.rows[row][col]) == text::folded(grid.rows[row][col])) continue;
      if (!is_ornament(copy.rows[row][col])) return false;
      blanks_some = true;
    }
  }
  return blanks_some;
}

class Chooser {
 public:
  Chooser(Lines lines, const Strings& given, Judge& judge)
      : lines_(lines), given_(given), judge_(judge) {}

  Problem choose(std::vector<Block>& grids) {
    std::vector<Candidate> doubtful = take_certain();
    std::ranges::stable_sort(doubtful, std::greater(), [](const Candidate& one) {
      return std::tuple(one.evidence, one.block.area());
    });
    for (Candidate& one : doubtful) {
      if (is_taken(one.block) || (one.evidence <= 0 && !is_like_a_grid(one.block)) ||
          is_a_list(one.block))
        continue;
      const bool is_slight = one.evidence < 2 && !is_set_off(one.block);
      if (chosen_.empty() || !is_slight) accept(with_ragged_rows(one.block));
    }
    if (chosen_.empty()) {
      if (auto problem = accept_largest(doubtful)) return problem;
    }
    const Block* puzzle = nullptr;
    for (auto& [first, block] : chosen_) {
      block.is_solution =
          puzzle != nullptr && (is_solution_of(block, *puzzle) || follows_solution_heading(block));
      if (!block.is_solution) puzzle = &block;
      grids.push_back(block);
    }
    return {};
  }

 private:
  std::vector<Candidate> take_certain() {
    std::vector<Block> blocks = separated_blocks(lines_);
    std::ranges::stable_sort(blocks, std::greater(),
                             [](const Block& block) { return block.end - block.first; });
    const std::size_t separated = blocks.size();
    std::ranges::move(unspaced_blocks(lines_), std::back_inserter(blocks));
    for (const Block& block : blocks) {
      if (block.is_certain && !is_taken(block)) accept(block);
    }
    std::vector<Candidate> doubtful;
    for (std::size_t at = 0; at < blocks.size(); ++at) {
      Block& block = blocks[at];
      if (is_taken(block)) continue;
      if (at >= separated && block.end - block.first > 2) cut_off_words(block);
      const std::size_t found = evidence_for(block);
      doubtful.push_back({std::move(block), found});
    }
    return doubtful;
  }

  void accept(const Block& block) { chosen_.emplace(block.first, block); }

  [[nodiscard]] std::vector<const Block*> neighbours_of(const Block& block) const {
    std::vector<const Block*> near;
    const auto after = chosen_.lower_bound(block.first);
    if (after != chosen_.end()) near.push_back(&after->second);
    if (after != chosen_.begin()) near.push_back(&std::prev(after)->second);
    return near;
  }

  [[nodiscard]] bool is_taken(const Block& block) const {
    return std::ranges::any_of(neighbours_of(block),
                               [&](const Block* near) { return near->overlaps(block); });
  }

  [[nodiscard]] bool is_break(std::size_t line) const {
    return line >= lines_.size() || !has_letter(lines_[line]) || lines_[line].ends_with(':');
  }
  [[nodiscard]] bool is_set_off(const Block& block) const {
    return is_break(block.first - 1) && is_break(block.end);
  }

  /// Without a word found in it, a block must at least look the part.
  [[nodiscard]] bool is_like_a_grid(const Block& block) const {
    return is_set_off(block) && !has_gaps(block) && block.rows.size() > 1 &&
           std::ranges::any_of(neighbours_of(block), [&](const Block* near) {
             return near->rows[0].size() == block.rows[0].size() &&
                    near->rows.size() == block.rows.size();
           });
  }

  [[nodiscard]] bool follows_solution_heading(const Block& block) const {
    std::size_t line = block.first;
    while (line > 0 && !has_letter(lines_[line - 1])) --line;
    return line > 0 && spaced_tokens(lines_[line - 1]).size() <= 3 &&
           mentions(lines_[line - 1], {"solution", "answerkey", "answers"});
  }

  /// Words nearby that are hidden in the block. One that stands there on its own shows nothing.
  std::size_t evidence_for(const Block& block) {
    const bool is_flat_or_tall = block.rows.size() > 1;
    if (!is_flat_or_tall && (has_gaps(block) || !is_set_off(block))) return 0;
    std::set<std::string> tried;
    const auto for_each_word = [&](std::size_t first, std::size_t end, auto visit) {
      for (const std::string& line : lines_.subspan(first, std::min(end, lines_.size()) - first)) {
        for (const Token& token : spaced_tokens(line)) visit(token.text);
      }
    };
    for_each_word(block.first, block.end,
                  [&](const std::string& word) { tried.insert(text::folded(word)); });
    judge_.look_at(block.rows);
    std::size_t evidence = 0;
    const auto weigh = [&](const std::string& word) {
      const std::string letters = text::folded(word);
      if (letters.size() > 2 && tried.insert(letters).second && judge_.finds(word)) ++evidence;
    };
    for_each_word(block.first - std::min(block.first, kReach), block.first, weigh);
    for_each_word(block.end, block.end + kReach, weigh);
    for (const std::string& word : std::span(given_).first(std::min(given_.size(), kMostGiven)))
      weigh(word);
    // One line may well be a word that holds another.
    return is_flat_or_tall || lines_.size() == 1 ? evidence : 0;
  }

  bool is_a_list(const Block& block) {
    for (const Block* near : neighbours_of(block)) {
      judge_.look_at(near->rows);
      std::size_t found = 0;
      for (std::size_t row = 0; row < block.rows.size(); ++row)
        found += judge_.finds(row_text(block, row)) ? 1 : 0;
      if (2 * found >= block.rows.size() && block.rows != near->rows) return true;
    }
    return false;
  }

  /// Words or a title as long as the rows may touch the grid. Their case tells, or that the grid
  /// holds them.
  void cut_off_words(Block& block) {
    const auto all = lines_.subspan(block.first, block.end - block.first);
    const auto change =
        static_cast<std::size_t>(std::ranges::find(all, !is_upper(all[0]), is_upper) - all.begin());
    const auto rest = all.subspan(change);
    if (!rest.empty() && std::ranges::count(rest, is_upper(all[0]), is_upper) == 0) {
      // Rows in mixed case are rows like any other, but no grid is in title case.
      const auto is_title = [](const std::string& line) {
        return !is_upper(line) && is_upper(line.substr(0, 1)) &&
               line.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1) == std::string::npos;
      };
      if (change > 1 && std::ranges::all_of(rest, is_title))
        block = unspaced_block(lines_, block.first, block.first + change);
      if (rest.size() > 1 && std::ranges::all_of(all.first(change), is_title))
        block = unspaced_block(lines_, block.first + change, block.end);
    }
    if (!given_.empty() || block.rows.size() > kReach || block.rows[0].size() < 3) return;
    const bool has_list_elsewhere = evidence_for(block) > 0;
    for (const bool at_end : {true, false}) {
      for (std::size_t words = block.rows.size() - 2; words > 0; --words) {
        const Block grid = at_end ? unspaced_block(lines_, block.first, block.end - words)
                                  : unspaced_block(lines_, block.first + words, block.end);
        const auto cut = lines_.subspan(at_end ? grid.end : block.first, words);
        judge_.look_at(grid.rows);
        const auto is_found = [&](const std::string& line) { return judge_.finds(line); };
        if (is_found(at_end ? cut.front() : cut.back()) &&
            2 * std::ranges::count_if(cut, is_found) > std::ssize(cut) &&
            (!has_list_elsewhere || !is_break(at_end ? block.end : block.first - 1))) {
          block = grid;
          break;
        }
      }
    }
  }

  /// A mistyped row must end as an error, and not as a smaller grid and a missing word.
  Block with_ragged_rows(Block block) {
    if (block.end - block.first != block.rows.size() || has_gaps(block)) return block;
    judge_.look_at(block.rows);
    const std::size_t cols = block.rows[0].size();
    const auto off_by = [&](std::size_t line) -> std::size_t {
      if (is_break(line) || spaced_tokens(lines_[line]).size() != 1 || judge_.finds(lines_[line]) ||
          is_upper(lines_[line]) != is_upper(lines_[block.first]) ||
          mentions(lines_[line], {"word", "puzzle", "grid"})) {
        return SIZE_MAX;
      }
      const std::size_t size = text::count_graphemes(text::trim(lines_[line]));
      return std::max(size, cols) - std::min(size, cols);
    };
    const auto is_stray_row = [&](std::size_t line, std::size_t beyond) {
      return off_by(line) <= 2 &&
             (off_by(beyond) == 0 || (off_by(line) == 1 && cols > 4 && is_break(beyond)));
    };
    std::size_t first = block.first;
    std::size_t end = block.end;
    while (is_stray_row(first - 1, first - 2) || (first < block.first && off_by(first - 1) == 0))
      --first;
    while (is_stray_row(end, end + 1) || (end > block.end && off_by(end) == 0)) ++end;
    return unspaced_block(lines_, first, end);
  }

  Problem accept_largest(std::vector<Candidate>& doubtful) {
    std::erase_if(doubtful, [&](const Candidate& one) {
      const bool is_alone = is_set_off(one.block) && (!given_.empty() || lines_.size() == 1);
      return one.block.rows.size() == 1 && !is_alone;
    });
    if (doubtful.empty())
      return bad_field("found no grid; if there is one, name its lines with --grid-lines");
    std::ranges::stable_sort(doubtful, std::greater(),
                             [](const Candidate& one) { return one.block.area(); });
    const Block largest = with_ragged_rows(doubtful[0].block);
    for (const Candidate& other : doubtful) {
      if (!other.block.overlaps(largest) && 2 * other.block.area() > largest.area()) {
        return bad_field(
            "the grid could be lines {}-{} or {}-{}, and no word was found in either; choose with "
            "--grid-lines",
            largest.first + 1, largest.end, other.block.first + 1, other.block.end);
      }
    }
    accept(largest);
    return {};
  }

  Lines lines_;
  const Strings& given_;
  Judge& judge_;
  std::map<std::size_t, Block> chosen_;  ///< By first line.
};

}  // namespace

Problem find_grids(Lines lines, const Strings& given, Judge& judge, std::vector<Block>& grids) {
  return Chooser(lines, given, judge).choose(grids);
}

Block grid_on(Lines lines, std::size_t first, std::size_t end) {
  std::vector<Block> blocks = separated_blocks(lines.subspan(first, end - first));
  if (blocks.empty()) return unspaced_block(lines, first, end);
  Block block =
      *std::ranges::max_element(blocks, {}, [](const Block& one) { return one.rows.size(); });
  block.first = first;
  block.end = end;
  return block;
}

}  // namespace puzzlemill::wordsearch::layout
