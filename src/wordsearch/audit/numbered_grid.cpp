#include "wordsearch/audit/numbered_grid.hpp"

namespace puzzlemill::wordsearch {

void NumberedGrid::read(const EncodedPuzzle& puzzle) {
  const Shape from = puzzle.shape();
  shape_ = {{from.rows, from.cols}, from.cols + 2};
  numbers_.assign(static_cast<std::size_t>(shape_.size() + Cell{2} * shape_.stride), kHole);
  const auto copy_rows = [&](const auto* cells) {
    Symbol* to = numbers_.data() + shape_.stride + 1;
    for (int row = 0; row < from.rows; ++row, cells += from.stride, to += shape_.stride)
      std::copy_n(cells, from.cols, to);
  };
  long_cells_.clear();
  if (puzzle.grid_is_ascii) {
    copy_rows(puzzle.board.cells());
    largest_ = 0x7F;
  } else {
    copy_rows(puzzle.symbols.cells().data());
    if (puzzle.long_cells) number_long_cells(*puzzle.long_cells);
    largest_ = std::ranges::max(numbers_);
  }
  const std::size_t border =
      numbers_.size() - static_cast<std::size_t>(Cell{from.rows} * from.cols);
  std::uint32_t zeros = 0;
  for (const Symbol number : numbers_) zeros += number == kHole ? 1 : 0;
  holes_ = zeros - border;
  if (puzzle.wraps) copy_far_sides();
}

void NumberedGrid::number_long_cells(const LongCells& known) {
  long_symbols_.clear();
  std::ranges::copy_if(numbers_, std::back_inserter(long_symbols_), is_long_cell);
  if (long_symbols_.empty()) return;
  std::ranges::sort(long_symbols_);
  long_symbols_.erase(std::ranges::unique(long_symbols_).begin(), long_symbols_.end());
  for (const Symbol symbol : long_symbols_) long_cells_.push_back(known.letters_of(symbol));
  // Two symbols may have the same letters.
  std::ranges::sort(long_cells_, std::ranges::lexicographical_compare);
  long_cells_.erase(std::ranges::unique(long_cells_, std::ranges::equal).begin(),
                    long_cells_.end());
  long_numbers_.clear();
  for (const Symbol symbol : long_symbols_) {
    const auto place = std::ranges::lower_bound(long_cells_, known.letters_of(symbol),
                                                std::ranges::lexicographical_compare);
    long_numbers_.push_back(static_cast<Symbol>(1 + place - long_cells_.begin()));
  }
  for (Symbol& number : numbers_) {
    if (is_long_cell(number)) {
      number =
          long_numbers_[std::ranges::lower_bound(long_symbols_, number) - long_symbols_.begin()];
    } else if (number != kHole) {
      number += static_cast<Symbol>(long_cells_.size());
    }
  }
}

void NumberedGrid::copy_far_sides() {
  Symbol* const first = numbers_.data() + shape_.stride + 1;
  for (int row = 0; row < shape_.rows; ++row) {
    Symbol* const cells = first + shape_.cell({row, 0});
    cells[-1] = cells[shape_.cols - 1];
    cells[shape_.cols] = cells[0];
  }
  std::copy_n(first + shape_.cell({shape_.rows - 1, -1}), shape_.stride, numbers_.data());
  std::copy_n(first - 1, shape_.stride, first + shape_.cell({shape_.rows, -1}));
}

}  // namespace puzzlemill::wordsearch
