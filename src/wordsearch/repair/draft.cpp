#include "wordsearch/repair/draft.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::repair {

void Draft::read(const GridText& given, CellFolder& folder) {
  static_cast<void>(written_.read(given));
  shape_ = written_.shape();
  cells_.assign(static_cast<std::size_t>(shape_.size()), {});
  first_symbols_.assign(cells_.size(), kHole);
  changed_.clear();
  for (Square at; at.row < shape_.rows; ++at.row) {
    for (at.col = 0; at.col < shape_.cols; ++at.col) {
      const PaddedText text = written_.at(at);
      cells_[shape_.cell(at)] = {text, folder.symbol_of(text)};
    }
  }
}

void Draft::set(Cell cell, Content content) {
  if (!is_changed(cell)) {
    first_symbols_[cell] = cells_[cell].symbol;
    changed_.push_back(cell);
  }
  cells_[cell] = content;
}

std::vector<Change> Draft::changes() const {
  std::vector<Change> changes;
  changes.reserve(changed_.size());
  for (const Cell cell : changed_) changes.push_back({cell, cells_[cell]});
  std::ranges::sort(changes, {}, &Change::cell);
  return changes;
}

void Draft::undo_changes() {
  for (const Cell cell : changed_)
    cells_[cell] = {first_text(cell), std::exchange(first_symbols_[cell], kHole)};
  changed_.clear();
}

void Draft::give_to(GridText& grid) const {
  grid.assign_cell_rows([&](std::vector<PaddedText>& items, auto end_row) {
    const auto cols = static_cast<std::size_t>(shape_.cols);
    items.resize(shape_.rows * cols);
    for (int row = 0; row < shape_.rows; ++row) {
      std::ranges::transform(cells().subspan(shape_.cell({row, 0}), cols),
                             items.data() + row * cols, &Content::text);
      end_row((row + 1) * cols);
    }
    return true;
  });
  grid.mark_bare();
}

}  // namespace puzzlemill::wordsearch::repair
