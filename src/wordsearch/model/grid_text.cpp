#include "wordsearch/model/grid_text.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/characters.hpp"

namespace puzzlemill::wordsearch {
namespace {

Problem check_flat(std::size_t cells, StatedSize stated) {
  if (cells % stated.cols == 0 && (stated.rows == 0 || cells / stated.cols == stated.rows))
    return {};
  return Problem(Code::kRaggedGrid, "{} do not make {} of {}", counted(cells, "cell"),
                 stated.rows != 0 ? counted(stated.rows, "row") : "rows", stated.cols);
}

/// Whether each byte is a cell, however the text is cut into rows.
bool is_a_cell_a_byte(std::string_view text) {
  // Without an early exit, so that it is vectorised.
  std::uint8_t others = 0;
  for (const char byte : text) {
    const bool is_other = (static_cast<std::int8_t>(byte) <= ' ') | (byte == ',') | (byte == ';');
    others |= static_cast<std::uint8_t>(is_other);
  }
  return others == 0;
}

/// What parts one line into three or more equally long rows of letters, as in "CAT/DOG/HEN", or 0.
char mark_between_rows(std::string_view line) {
  constexpr std::string_view kMarks = "/|,; \t\r\n";
  const std::size_t first = line.find_first_of(kMarks);
  if (first == line.npos || first < 3 || line[first] == '\r' || line[first] == '\n') return 0;
  const std::vector<std::string_view> rows = split(line, line[first]);
  const std::size_t cols = text::count_graphemes(rows[0]);
  const auto is_a_row = [&](std::string_view row) {
    return row.find_first_of(kMarks) == row.npos && text::count_graphemes(row) == cols;
  };
  return rows.size() > 2 && cols > 2 && std::ranges::all_of(rows, is_a_row) ? line[first] : '\0';
}

}  // namespace

Problem GridText::assign_lines(PaddedText lines, StatedSize stated) {
  clear();
  const std::size_t last = lines.find_last_not_of(" \t\r\n");
  if (last == PaddedText::npos) return {};
  lines = lines.slice(0, lines.find_first_of("\r\n", last));
  lines = lines.slice(lines.find_first_not_of("\r\n"));
  const auto add = [&](std::string_view item) { add_string_row(PaddedText::trust(item)); };
  if (stated.cols > 1 && is_a_cell_a_byte(lines)) {
    for (std::size_t at = 0; at < lines.size(); at += stated.cols)
      add(lines.substr(at, stated.cols));
    return check_flat(lines.size(), stated);
  }
  if (const char mark = mark_between_rows(lines)) {
    for (const std::string_view row : split(lines, mark)) add(row);
    return {};
  }
  const auto occurs = [&](char byte) { return lines.find(byte) != PaddedText::npos; };
  if (stated.cols < 2 || std::ranges::any_of(std::string_view("\r\n ,;\t"), occurs)) {
    for_each_line(lines, add);
    return {};
  }
  text::for_each_grapheme(lines, add);
  return regroup_if_flat(stated);
}

Problem GridText::regroup(StatedSize stated) {
  const auto singles = std::ranges::count_if(items_, [](PaddedText cell) {
    return cell.empty() || text::grapheme_size(cell) == cell.size();
  });
  if (2 * singles <= std::ssize(items_)) return {};
  const std::size_t cells = items_.size();
  if (auto problem = check_flat(cells, stated)) return problem;
  for (std::size_t end = stated.cols; end <= cells; end += stated.cols)
    rows_.push_back({static_cast<std::uint32_t>(end), true});
  return {};
}

}  // namespace puzzlemill::wordsearch
