#include "importers/puzzle.hpp"

namespace puzzlemill::importers {

void Puzzle::fill(wordsearch::Request& request, TextStore& store) const {
  request.grid.clear();
  for (const CellRow& row : rows) add_row(row, request.grid, store);
  request.has_words = words.has_value();
  request.words.clear();
  if (!words) return;
  for (const std::string& word : *words) request.words.push_back(store.keep(word));
}

void add_row(const CellRow& row, wordsearch::GridText& grid, TextStore& store) {
  if (const std::string joined = row.joined(); !joined.empty())
    return grid.add_string_row(store.keep(joined));
  grid.add_cell_row([&](auto& cells) {
    for (std::size_t col = 0; col < row.size(); ++col) cells.push_back(store.keep(row[col]));
  });
}

}  // namespace puzzlemill::importers
