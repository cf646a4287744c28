#pragma once

#include <vector>

#include "wordsearch/encode/cell_folder.hpp"
#include "wordsearch/model/grid.hpp"

namespace puzzlemill::wordsearch {

/// A grid's cells as symbols, laid flat with holes for guards.
class SymbolGrid {
 public:
  /// A short cut for a rectangle whose rows are all arrays, or all strings with the same separator
  /// between any two cells. False means that the grid must be split first, never that it is wrong.
  bool fold_regular(const GridText& given, CellFolder& folder);

  void fold(const Grid& written, CellFolder& folder);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Symbols cells() const {
    return Symbols(symbols_.data(), static_cast<std::size_t>(shape_.size()));
  }

 private:
  Symbol* begin_row(std::size_t row, std::size_t room);

  Shape shape_;
  std::vector<Symbol> symbols_;
};

}  // namespace puzzlemill::wordsearch
