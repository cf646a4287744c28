#include "wordsearch/request.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puzzlemill::wordsearch {

void GridText::add_lines(PaddedText lines) {
  const std::size_t last = lines.find_last_not_of(" \t\r\n");
  if (last == PaddedText::npos) return;
  lines = lines.slice(0, lines.find_first_of("\r\n", last));
  for_each_line(lines.slice(lines.find_first_not_of("\r\n")),
                [&](std::string_view line) { add_string_row(PaddedText::trust(line)); });
}

void GridText::regroup(std::size_t width) {
  for (std::size_t start = 0; start < items_.size(); start += width) {
    rows_.push_back({static_cast<std::uint32_t>(std::min(start + width, items_.size())), true});
  }
}

}  // namespace puzzlemill::wordsearch
