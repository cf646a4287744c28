#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wordsearch/encode/cell_folder.hpp"
#include "wordsearch/model/grid.hpp"

namespace puzzlemill::wordsearch::repair {

/// What a cell holds, as written and as folded.
struct Content {
  PaddedText text;
  Symbol symbol = kHole;
};

struct Change {
  Cell cell;
  Content to;
};

/// A grid whose cells can be changed, and changed back.
class Draft {
 public:
  /// The grid must be sound.
  void read(const GridText& given, CellFolder& folder);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  /// With holes for the guard cells.
  [[nodiscard]] std::span<const Content> cells() const { return cells_; }
  [[nodiscard]] const Content& operator[](Cell cell) const { return cells()[cell]; }
  [[nodiscard]] PaddedText first_text(Cell cell) const {
    return written_.at(shape_.square(static_cast<std::uint32_t>(cell)));
  }

  [[nodiscard]] bool is_changed(Cell cell) const { return first_symbols_[cell] != kHole; }
  /// A changed cell does not go back, or two repairs could undo each other for ever.
  [[nodiscard]] bool may_take(Cell cell, Symbol symbol) const {
    return symbol != cells_[cell].symbol && symbol != first_symbols_[cell];
  }
  void set(Cell cell, Content content);

  /// In reading order.
  [[nodiscard]] std::vector<Change> changes() const;
  void undo_changes();

  /// Makes it a request's grid, until the next change.
  void give_to(GridText& grid) const;

 private:
  Grid written_;
  Shape shape_;
  std::vector<Content> cells_;
  std::vector<Symbol> first_symbols_;  ///< Only of the changed cells.
  std::vector<Cell> changed_;
};

}  // namespace puzzlemill::wordsearch::repair
