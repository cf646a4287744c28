#include "wordsearch/model/grid_text.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/characters.hpp"

namespace puzzlemill::wordsearch {

Problem GridText::assign_lines(PaddedText lines, StatedSize stated) {
  clear();
  const std::size_t last = lines.find_last_not_of(" \t\r\n");
  if (last == PaddedText::npos) return {};
  lines = lines.slice(0, lines.find_first_of("\r\n", last));
  lines = lines.slice(lines.find_first_not_of("\r\n"));
  const auto add = [&](std::string_view item) { add_string_row(PaddedText::trust(item)); };
  if (stated.cols < 2 || lines.find_first_of("\r\n ,;\t") != PaddedText::npos) {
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
  if (cells % stated.cols != 0 || (stated.rows != 0 && cells / stated.cols != stated.rows)) {
    return Problem(Code::kRaggedGrid, "{} do not make {} of {}", counted(cells, "cell"),
                   stated.rows != 0 ? counted(stated.rows, "row") : "rows", stated.cols);
  }
  for (std::size_t end = stated.cols; end <= cells; end += stated.cols)
    rows_.push_back({static_cast<std::uint32_t>(end), true});
  return {};
}

}  // namespace puzzlemill::wordsearch
