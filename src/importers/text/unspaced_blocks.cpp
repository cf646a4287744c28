#include <algorithm>

#include "importers/text/block.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// The numbers on the last two lines before `line`, as far back as there is a size or a count.
std::vector<std::size_t> header_numbers(Lines lines, std::size_t line) {
  std::vector<std::size_t> numbers;
  for (int taken = 0; line-- > 0 && taken < 2 && numbers.size() < 2;) {
    if (text::trim(lines[line]).empty()) continue;
    const auto more = numbers_in(lines[line]);
    if (more.empty() || (more.size() == 1 && has_letter(lines[line]))) break;
    numbers.insert(numbers.begin(), more.begin(), more.end());
    ++taken;
  }
  return numbers;
}

/// One long line, cut into rows by the size before it.
void add_flat(Lines lines, std::size_t line, std::vector<std::size_t> size,
              std::vector<Block>& blocks) {
  CellRow cells;
  for (const Token& token : spaced_tokens(lines[line]))
    text::for_each_grapheme(token.text, [&](std::string_view cell) { cells.push_back(cell); });
  if (size.size() == 1 || size[0] * size[1] != cells.size()) size = {size.back(), size.back()};
  if (size[0] < 2 || size[1] < 2 || size[0] > cells.size() || size[0] * size[1] != cells.size())
    return;
  Block block = {line, line + 1, Cells(size[0]), false, {}};
  for (std::size_t at = 0; at < cells.size(); ++at) block.rows[at / size[1]].push_back(cells[at]);
  blocks.push_back(std::move(block));
}

/// A run of equally long lines, or as many of them as the size before it says.
void add_run(Lines lines, std::size_t first, std::size_t end, std::vector<Block>& blocks) {
  const auto size = header_numbers(lines, first);
  const bool is_within_a_list =
      end - first == 1 && !(is_break(lines, first - 1) && is_break(lines, end));
  if (is_within_a_list && size.empty()) return;
  Block block = unspaced_block(lines, first, end);
  const std::size_t cols = block.rows[0].size();
  if (size.size() > 1 && size[0] > 1 && size[1] == cols && size[0] <= end - first) {
    const bool is_whole = size[0] == end - first;
    if (!is_whole) block = unspaced_block(lines, first, first + size[0]);
    block.is_certain = true;
  }
  if (!is_within_a_list) blocks.push_back(std::move(block));
  if (!size.empty()) add_flat(lines, first, size, blocks);
}

/// A row's own text, where rows are numbered as in "3 ABCDE".
std::string_view without_label(std::string_view line) {
  if (is_all_letters(line)) return line;
  const Tokens tokens = spaced_tokens(line, 3);
  const bool is_labelled =
      tokens.size() == 2 && tokens[0].size <= 4 && numbers_in(tokens[0].text).size() == 1;
  const bool is_framed = tokens.size() == 1 && tokens[0].text.size() < line.size() &&
                         line.find_first_of("|\",;") != std::string_view::npos &&
                         tokens[0].text.size() + 6 > text::trim(line).size();
  return is_labelled || is_framed ? tokens.back().text : line;
}

CellRow graphemes_of(std::string_view line) {
  if (text::is_ascii(line)) return CellRow::of_ascii(line);
  CellRow row;
  text::for_each_grapheme(line, [&](std::string_view cell) { row.push_back(text::trim(cell)); });
  return row;
}

/// In cells. A ruler has none, unless the rows next to it have its marks for holes.
std::vector<std::size_t> widths_of(Lines lines) {
  std::vector<std::size_t> widths;
  widths.reserve(lines.size());
  for (const std::string_view line : lines) {
    const bool is_ruler = is_ornament(line) && line.find_first_of("-=+") != std::string_view::npos;
    widths.push_back(is_ruler ? 0 : text::count_graphemes(without_label(line)));
  }
  const auto take_over = [&](std::size_t line, std::size_t next) {
    if (widths[line] == 0 && !lines[line].empty() && widths[next] == lines[line].size() &&
        std::ranges::count(lines[next], lines[line][0]) > 2 &&
        lines[next].find_first_of(" |") == std::string_view::npos)
      widths[line] = widths[next];
  };
  for (std::size_t line = 1; line < lines.size(); ++line) take_over(line, line - 1);
  for (std::size_t line = lines.size(); line-- > 1;) take_over(line - 1, line);
  return widths;
}

bool starts_with_a_hole(const CellRow& row) { return row.empty() || row[0].empty(); }

}  // namespace

bool is_break(Lines lines, std::size_t line) {
  return line >= lines.size() || !has_letter(lines[line]) || lines[line].ends_with(':');
}

void pad_if_shaped(Cells& rows) {
  if (std::ranges::none_of(rows, starts_with_a_hole)) return;
  const std::size_t cols = std::ranges::max_element(rows, {}, &CellRow::size)->size();
  for (CellRow& row : rows) row.resize(cols);
}

Block unspaced_block(Lines lines, std::size_t first, std::size_t end) {
  Block block = {first, end, {}, false, {}};
  block.rows.reserve(end - first);
  std::size_t indent = SIZE_MAX;
  for (const std::string_view line : lines.subspan(first, end - first)) {
    const CellRow& row = block.rows.emplace_back(graphemes_of(without_label(line)));
    for (std::size_t col = 0; col < std::min(indent, row.size()); ++col) {
      if (!row[col].empty()) indent = col;
    }
  }
  for (CellRow& row : block.rows) row.drop_front(indent);
  pad_if_shaped(block.rows);
  return block;
}

std::vector<Block> unspaced_blocks(Lines lines, const std::function<bool(std::size_t)>& is_taken) {
  const std::vector<std::size_t> widths = widths_of(lines);
  std::vector<Block> blocks;
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
    while (end < lines.size() && widths[end] == widths[first]) ++end;
    if (widths[first] > 1 && !is_taken(first)) add_run(lines, first, end, blocks);
  }
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end + 1) {
    std::size_t indented = 0;
    for (end = first; end < lines.size() && widths[end] > 0; ++end)
      indented += lines[end].starts_with(' ') ? 1 : 0;
    const auto paragraph = std::span(widths).subspan(first, end - first);
    if (indented > 1 && std::ranges::min(paragraph) != std::ranges::max(paragraph) &&
        !is_taken(first)) {
      Block shape = unspaced_block(lines, first, end);
      if (std::ranges::count_if(shape.rows, starts_with_a_hole) > 1)
        blocks.push_back(std::move(shape));
    }
  }
  return blocks;
}

}  // namespace puzzlemill::importers
