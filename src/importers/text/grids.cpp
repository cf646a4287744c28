#include "importers/text/grids.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "importers/lines/vocabulary.hpp"
#include "importers/text/evidence.hpp"
#include "importers/text/line_kinds.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

struct Candidate {
  Block block;
  std::size_t evidence;
};

bool has_gaps(const Block& block) {
  return std::ranges::any_of(block.rows, &CellRow::has_empty_cell);
}

/// Each line has a word and its place, and so they may well be equally long.
bool is_an_answer_key(const Block& block, Lines lines) {
  const Lines own = lines.subspan(block.first, block.end - block.first);
  const auto is_a_place = [](std::string_view line) {
    return gives_a_place(line) && numbers_in(line).size() <= 5 &&
           line.find_first_of(",;(:>@ \t") != std::string_view::npos;
  };
  const bool is_narrow = !block.is_certain || block.rows[0].size() <= 6;
  return is_narrow && std::ranges::all_of(own, is_a_place);
}

/// Lines of prose may be equally long, or indented like a shape.
bool is_text(const Block& block, Lines lines) {
  const auto is_a_sentence = [](std::string_view line) {
    return line.find(' ') != std::string_view::npos && case_of(line) == Case::kMixed &&
           words_in(line).size() > 4 && has_a_function_word(line) && !is_like_a_row_of_cells(line);
  };
  return has_gaps(block) &&
         std::ranges::any_of(lines.subspan(block.first, block.end - block.first), is_a_sentence);
}

class GridChooser {
 public:
  GridChooser(const Page& page, std::span<const PaddedText> given, WordFinder& finder,
              Course course)
      : page_(page),
        lines_(page.lines()),
        has_given_words_(!given.empty()),
        finder_(finder),
        course_(course),
        evidence_(lines_, given, finder, course) {}

  Problem choose(std::vector<Block>& grids) {
    std::vector<Candidate> doubtful = take_certain();
    std::ranges::stable_sort(doubtful, std::greater(), [&](const Candidate& one) {
      return std::tuple(one.evidence, one.block.area(), is_set_off(one.block));
    });
    std::vector<const Block*> blocks;
    for (const Candidate& one : doubtful) {
      if (one.evidence > 0 || is_set_off(one.block)) blocks.push_back(&one.block);
    }
    evidence_.expect(std::move(blocks));
    for (const Candidate& one : doubtful) {
      if (is_taken(one.block) || (one.evidence == 0 && !is_like_a_grid(one.block)) ||
          is_a_list(one.block))
        continue;
      // A list may have a small grid's rows among its words.
      const bool repeats =
          std::ranges::count(neighbours_of(one.block), one.block.rows, &Block::rows) > 0;
      const bool is_slight =
          (one.evidence < 2 || (repeats && one.block.rows.size() < 5)) && !is_set_off(one.block);
      if (chosen_.empty() || !is_slight) accept(with_ragged_rows(one.block));
    }
    if (chosen_.empty()) {
      if (auto problem = accept_largest(doubtful)) return problem;
    }
    for (auto& [first, block] : chosen_) grids.push_back(std::move(block));
    return {};
  }

 private:
  std::vector<Candidate> take_certain() {
    std::vector<Block> blocks = separated_blocks(lines_);
    const auto is_a_key = [&](const Block& block) { return is_an_answer_key(block, lines_); };
    std::erase_if(blocks, is_a_key);
    std::ranges::stable_sort(blocks, std::greater(),
                             [](const Block& block) { return block.end - block.first; });
    accept_certain(blocks);
    std::vector<Block> unspaced = unspaced_blocks(lines_, [&](std::size_t line) {
      return is_taken({line, line + 1, {}, false, {}});
    });
    std::erase_if(unspaced,
                  [&](const Block& block) { return is_a_key(block) || is_text(block, lines_); });
    accept_certain(unspaced);

    std::vector<Candidate> doubtful;
    for (Block& block : blocks) {
      if (is_taken(block)) continue;
      const std::size_t found = evidence_for(block);
      doubtful.push_back({std::move(block), found});
    }
    for (Block& block : unspaced) {
      if (is_taken(block)) continue;
      const std::size_t found =
          block.end - block.first > 2 ? cut_off_words(block) : evidence_for(block);
      doubtful.push_back({std::move(block), found});
    }
    return doubtful;
  }

  /// An accepted block keeps only its place, and so counts as taken.
  void accept_certain(std::vector<Block>& blocks) {
    for (Block& block : blocks) {
      if (block.is_certain && !is_taken(block)) {
        const std::size_t first = block.first;
        const std::size_t end = block.end;
        accept(std::exchange(block, {first, end, {}, false, {}}));
      }
    }
  }

  void accept(Block block) {
    const std::size_t first = block.first;
    chosen_.emplace(first, std::move(block));
  }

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

  [[nodiscard]] bool is_break(std::size_t line) const { return importers::is_break(lines_, line); }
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

  std::size_t evidence_for(const Block& block) {
    // One line may well be a word that holds another.
    const bool may_hide_words = block.rows.size() > 1 || (lines_.size() == 1 && !has_gaps(block));
    return may_hide_words ? evidence_.words_hidden_in(block) : 0;
  }

  bool is_a_list(const Block& block) {
    return std::ranges::any_of(neighbours_of(block), [&](const Block* near) {
      return evidence_.is_list_for(block, *near);
    });
  }

  /// Words or a title as long as the rows may touch the grid. Their case tells, or that the grid
  /// holds them. Returns the evidence for what is left.
  std::size_t cut_off_words(Block& block) {
    constexpr std::size_t kMostRows = 60;
    cut_off_title_case(block);
    const std::size_t rows = block.rows.size();
    const std::size_t found = evidence_for(block);
    if (has_given_words_ || rows > kMostRows || block.rows[0].size() < 3) return found;
    for (const bool at_end : {true, false}) {
      if (found > 0 && is_break(at_end ? block.end : block.first - 1)) continue;
      for (std::size_t words = block.rows.size() - 2; words > 0; --words) {
        if (!holds_own_lines(block, words, at_end)) continue;
        block = at_end ? unspaced_block(lines_, block.first, block.end - words)
                       : unspaced_block(lines_, block.first + words, block.end);
        break;
      }
    }
    return block.rows.size() == rows ? found : evidence_for(block);
  }

  /// Rows in mixed case are rows like any other, but no grid is in title case.
  void cut_off_title_case(Block& block) const {
    const auto all = lines_.subspan(block.first, block.end - block.first);
    const bool starts_upper = has_no_lower_case(all[0]);
    const auto change = static_cast<std::size_t>(
        std::ranges::find(all, !starts_upper, has_no_lower_case) - all.begin());
    const auto rest = all.subspan(change);
    if (rest.empty() || std::ranges::count(rest, starts_upper, has_no_lower_case) > 0) return;
    const auto is_title = [](std::string_view line) {
      return !has_no_lower_case(line) && has_no_lower_case(line.substr(0, 1)) &&
             has_no_upper_case(line.substr(1));
    };
    if (change > 1 && std::ranges::all_of(rest, is_title))
      block = unspaced_block(lines_, block.first, block.first + change);
    if (rest.size() > 1 && std::ranges::all_of(all.first(change), is_title))
      block = unspaced_block(lines_, block.first + change, block.end);
  }

  /// Whether most of a block's first or last lines, the innermost among them, are hidden in the
  /// rest of it.
  bool holds_own_lines(const Block& block, std::size_t count, bool at_end) {
    const auto cut = lines_.subspan(at_end ? block.end - count : block.first, count);
    finder_.look_at(std::span(block.rows).subspan(at_end ? 0 : count, block.rows.size() - count),
                    course_);
    return finder_.settle([&] {
      const auto is_found = [&](std::string_view line) { return finder_.finds(line); };
      return is_found(at_end ? cut.front() : cut.back()) &&
             2 * std::ranges::count_if(cut, is_found) > std::ssize(cut);
    });
  }

  /// A mistyped row must end as an error, and not as a smaller grid and a missing word.
  Block with_ragged_rows(const Block& block) {
    if (block.end - block.first != block.rows.size() || has_gaps(block)) return block;
    finder_.look_at(block.rows, course_);
    const std::size_t cols = block.rows[0].size();
    const auto off_by = [&](std::size_t line) -> std::size_t {
      if (is_break(line)) return SIZE_MAX;
      const std::size_t size = text::count_graphemes(text::trim(lines_[line]));
      const std::size_t off = std::max(size, cols) - std::min(size, cols);
      const bool is_like_a_row =
          off <= 2 && spaced_tokens(lines_[line], 2).size() == 1 &&
          has_no_lower_case(lines_[line]) == has_no_lower_case(lines_[block.first]) &&
          !mentions(lines_[line], {"word", "puzzle", "grid"}) && !finder_.finds(lines_[line]);
      return is_like_a_row ? off : SIZE_MAX;
    };
    const auto is_stray_row = [&](std::size_t line, std::size_t beyond) {
      return off_by(line) <= 2 &&
             (off_by(beyond) == 0 || (off_by(line) == 1 && cols > 4 && is_break(beyond)));
    };
    const auto [top, bottom] = finder_.settle([&] {
      std::size_t first = block.first;
      std::size_t end = block.end;
      while (is_stray_row(first - 1, first - 2) || (first < block.first && off_by(first - 1) == 0))
        --first;
      while (is_stray_row(end, end + 1) || (end > block.end && off_by(end) == 0)) ++end;
      return std::pair(first, end);
    });
    return unspaced_block(lines_, top, bottom);
  }

  Problem accept_largest(std::vector<Candidate>& doubtful) {
    std::erase_if(doubtful, [&](const Candidate& one) {
      const bool is_alone = is_set_off(one.block) && (has_given_words_ || lines_.size() == 1);
      return one.block.rows.size() == 1 && !is_alone;
    });
    if (doubtful.empty())
      return bad_field("found no grid; if there is one, name its lines with --grid-lines");
    std::ranges::stable_sort(doubtful, std::greater(),
                             [](const Candidate& one) { return one.block.area(); });
    Block largest = with_ragged_rows(doubtful[0].block);
    for (const Candidate& other : doubtful) {
      if (!other.block.overlaps(largest) && 2 * other.block.area() > largest.area()) {
        return bad_field(
            "the grid could be lines {}-{} or {}-{}, and no word was found in either; choose with "
            "--grid-lines",
            page_.number_of(largest.first), page_.number_of(largest.end - 1),
            page_.number_of(other.block.first), page_.number_of(other.block.end - 1));
      }
    }
    accept(std::move(largest));
    return {};
  }

  const Page& page_;
  Lines lines_;
  bool has_given_words_;
  WordFinder& finder_;
  Course course_;
  Evidence evidence_;
  std::map<std::size_t, Block> chosen_;  ///< By first line.
};

}  // namespace

Problem find_grids(const Page& page, std::span<const PaddedText> given, WordFinder& finder,
                   Course course, std::vector<Block>& grids) {
  return GridChooser(page, given, finder, course).choose(grids);
}

Block grid_on(Lines lines, std::size_t first, std::size_t end) {
  std::vector<Block> blocks = separated_blocks(lines.subspan(first, end - first));
  if (blocks.empty()) return unspaced_block(lines, first, end);
  Block block =
      *std::ranges::max_element(blocks, {}, [](const Block& one) { return one.rows.size(); });
  block.first = first;
  block.end = end;
  block.lines_above = block.lines_below = 0;  // They are among the user's lines.
  return block;
}

}  // namespace puzzlemill::importers
