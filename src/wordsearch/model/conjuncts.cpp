#include "wordsearch/model/conjuncts.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/language.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool is_a_gap(std::string_view cell) {
  return text::trim(cell).empty() || cell == "," || cell == ";";
}

bool are_cells_apart(const std::vector<std::string_view>& row) {
  const auto touch = [](auto left, auto right) { return !is_a_gap(left) && !is_a_gap(right); };
  return std::ranges::adjacent_find(row, touch) == row.end();
}

}  // namespace

bool cut_into_conjuncts(Request& request) {
  const text::Language language(request.options.language);
  if (!language.has_conjuncts()) return false;
  const GridText& given = request.grid;
  std::vector<std::vector<std::string_view>> rows;
  for (std::size_t row = 0; row < given.row_count(); ++row) {
    const std::span<const PaddedText> items = given.row(row);
    rows.push_back(given.is_cells(row) ? std::vector<std::string_view>(items.begin(), items.end())
                                       : language.cut(text::trim_end(items[0])));
  }
  if (std::ranges::all_of(rows, are_cells_apart)) {
    for (auto& row : rows) std::erase_if(row, is_a_gap);
  }
  if (std::ranges::any_of(rows, [&](auto& row) { return row.size() != rows[0].size(); }))
    return false;
  request.grid.clear();
  for (const auto& row : rows) {
    request.grid.add_cell_row([&](auto& cells) {
      // A cell is a part of a given text, and so has its slack.
      for (const std::string_view cell : row) cells.push_back(PaddedText::trust(cell));
    });
  }
  request.grid.mark_bare();
  return true;
}

}  // namespace puzzlemill::wordsearch
