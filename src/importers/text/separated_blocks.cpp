#include <algorithm>
#include <optional>

#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/text/block.hpp"
#include "importers/text/separated_rows.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

using Row = SeparatedRow;
using RowGroup = std::vector<Row>;

/// Finds the blocks that one separator makes.
class BlockFinder {
 public:
  BlockFinder(Lines lines, char separator)
      : lines_(lines), separator_(separator), reader_(lines, separator) {}

  void add_to(std::vector<Block>& blocks) {
    std::vector<RowGroup> groups;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      std::optional<Row> row = reader_.read(line);
      if (!row || (separator_ == '|' && is_ornament(lines_[line]) &&
                   lines_[line].find("--") != std::string_view::npos))
        continue;
      if (groups.empty() || !goes_on(groups.back(), line)) groups.emplace_back();
      groups.back().push_back(*row);
    }
    join_split_grids(groups);
    for (RowGroup& rows : groups) {
      if (auto block = block_of(rows)) blocks.push_back(std::move(*block));
      rows = RowGroup();
    }
  }

 private:
  /// Rows belong together across a table's rulers, or across blank lines if each row has one after
  /// it.
  [[nodiscard]] bool goes_on(const RowGroup& rows, std::size_t line) const {
    const std::size_t last = rows.back().line;
    if (line == last + 1) return true;
    const std::string_view between = lines_[last + 1];
    if (line > last + 2 || !is_ornament(between)) return false;
    const bool is_ruler =
        between.find("--") != std::string_view::npos || between.find("─") != std::string_view::npos;
    return is_ruler || rows.size() == 1 || rows[rows.size() - 2].line + 2 == last;
  }

  /// A stray blank line splits a grid into parts that are equally wide and unlike whole grids.
  void join_split_grids(std::vector<RowGroup>& groups) const {
    for (std::size_t at = 1; at < groups.size(); ++at) {
      RowGroup& above = groups[at - 1];
      RowGroup& below = groups[at];
      const std::size_t cols = above.back().cells;
      const std::size_t rows = above.size() + below.size();
      const auto between =
          lines_.subspan(above.back().line + 1, below[0].line - above.back().line - 1);
      const bool is_one =
          rows == cols || std::min(above.size(), below.size()) == 1 ||
          ((above.size() != below.size() || (rows == 4 && cols > 3)) && 2 * rows <= 3 * cols);
      if (is_one && below[0].cells == cols && std::ranges::all_of(between, is_ornament)) {
        above.insert(above.end(), below.begin(), below.end());
        below = std::exchange(above, {});
      }
    }
    std::erase_if(groups, [](const RowGroup& rows) { return rows.empty(); });
  }

  std::optional<Block> block_of(RowGroup& group) {
    reader_.align(group);
    const std::span<const Row> rows = reader_.without_margins(group);
    const auto wide = std::ranges::count_if(rows, [](const Row& row) { return row.cells > 1; });
    const auto has_content = [&](const Row& row) {
      return std::ranges::any_of(reader_.cells_of(row), [](const Token& cell) {
        return !text::folded(cell.text).empty();
      });
    };
    if (wide == 0 || std::ranges::none_of(rows, has_content)) return std::nullopt;
    Block block = {rows[0].line, rows.back().line + 1, {}, wide > 1, {}};
    block.rows = separator_ == kBlanks ? lay_out_spaced(rows) : lay_out_fields(rows);
    pad_if_shaped(block.rows);
    block.lines_above = block.first - group[0].line;
    if (std::ranges::any_of(rows, &Row::has_beside)) add_beside(rows, block);
    return block;
  }

  /// In a table, what is beside the grid may start above it and go on below it.
  void add_beside(std::span<const Row> rows, Block& block) {
    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
    for (const Row& row : rows) {
      const Tokens cells = reader_.cells_of(row);
      left = std::min(left, cells[0].column);
      right = std::max(right, cells.back().column + 1);
    }
    const auto add = [&](const Row& row) {
      std::string text = reader_.beside(row, left, right);
      if (!is_ornament(text)) block.beside.push_back(std::move(text));
    };
    const auto is_only_beside = [&](std::size_t line, bool may_be_labelled) {
      if (separator_ == kBlanks || line >= lines_.size()) return false;
      std::string scratch;
      const Tokens tokens = delimited_tokens(lines_[line], separator_, scratch);
      const auto is_outside = [&](const Token& token) {
        return token.column < left || token.column >= right;
      };
      return !tokens.empty() && (may_be_labelled ? tokens.back().column >= right
                                                 : std::ranges::all_of(tokens, is_outside) &&
                                                       (tokens.back().column >= right || left > 1));
    };
    if (block.lines_above == 0 && is_only_beside(block.first - 1, true)) ++block.lines_above;
    if (block.lines_above > 0 && is_only_beside(block.first_of_margins(), true))
      add({block.first_of_margins(), 0});
    // The only column may be one of remarks.
    const std::string header(block.beside.empty() ? "" : bare_line(block.beside[0]));
    if (header.find('\t') == std::string::npos && names_an_aside(header))
      block.beside[0] = header + ':';
    for (const Row& row : rows) {
      if (row.has_beside) add(row);
    }
    for (; is_only_beside(block.end_of_margins(), false); ++block.lines_below)
      add({block.end_of_margins(), 0});
  }

  /// Puts cells in their columns. A gap that lines up with none is a slip of the typist's.
  Cells lay_out_spaced(std::span<const Row> rows) {
    // Equally full rows have no holes, however their labels pushed them about.
    const bool is_full = std::ranges::count(rows, rows[0].cells, &Row::cells) == std::ssize(rows);
    std::size_t indent = SIZE_MAX;
    std::size_t pitch = SIZE_MAX;
    for (const Row& row : is_full ? rows.first(0) : rows) {
      const Tokens cells = reader_.cells_of(row);
      for (std::size_t at = 0; at < cells.size(); ++at) {
        indent = std::min(indent, cells[at].column);
        if (at > 0) pitch = std::min(pitch, cells[at].column - cells[at - 1].column);
      }
    }
    Cells cells(rows.size());
    for (std::size_t at = 0; at < rows.size(); ++at) {
      std::size_t expected = indent;
      for (const Token& cell : reader_.cells_of(rows[at])) {
        if (!is_full && cell.column > expected && (cell.column - expected) % pitch == 0 &&
            (cell.column - indent) % pitch == 0) {
          cells[at].resize(cells[at].size() + (cell.column - expected) / pitch);
        }
        cells[at].push_back(cell.text);
        expected = cell.column + pitch;
      }
    }
    return cells;
  }

  /// Empty fields are holes, except for columns of them on either side of the whole grid.
  Cells lay_out_fields(std::span<const Row> rows) {
    Cells cells(rows.size());
    std::size_t indent = SIZE_MAX;
    for (std::size_t at = 0; at < rows.size(); ++at) {
      for (const Token& cell : reader_.cells_of(rows[at])) {
        indent = std::min(indent, cell.column);
        if (cells[at].size() < cell.column) cells[at].resize(cell.column);
        cells[at].push_back(cell.text);
      }
    }
    const std::size_t cols = std::ranges::max_element(cells, {}, &CellRow::size)->size();
    for (std::size_t at = 0; at < rows.size(); ++at) {
      if (cells[at].size() < cols) {
        const auto separators = std::ranges::count(lines_[rows[at].line], separator_);
        const std::size_t fields = static_cast<std::size_t>(separators) + 1;
        cells[at].resize(std::min(cols, cells[at].empty() ? indent + fields : fields));
      }
      cells[at].drop_front(indent);
    }
    return cells;
  }

  Lines lines_;
  char separator_;
  SeparatedRows reader_;
};

}  // namespace

std::vector<Block> separated_blocks(Lines lines) {
  std::vector<Block> blocks;
  for (const char separator : {',', ';', '\t', '|', kBlanks})
    BlockFinder(lines, separator).add_to(blocks);
  return blocks;
}

}  // namespace puzzlemill::importers
