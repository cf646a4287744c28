#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "wordsearch/encode/encoded_puzzle.hpp"

namespace puzzlemill::wordsearch {

/// A folded grid whose cells have numbers that depend on the grid alone, and not on what a thread
/// has met before. A hole is 0. The grid's long cells follow in the order of their letters, and
/// then come the code points.
class NumberedGrid {
 public:
  void read(const EncodedPuzzle& puzzle);

  /// It has a border of one cell: holes or, if lines wrap, the far side.
  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const Symbol* cells() const { return numbers_.data() + shape_.stride + 1; }

  [[nodiscard]] Symbol largest() const { return largest_; }
  [[nodiscard]] std::size_t holes() const { return holes_; }
  [[nodiscard]] const std::vector<Symbols>& long_cells() const { return long_cells_; }

  /// Calls `visit(number, rest)` for each cell that some letters begin with.
  template <class Visit>
  void for_each_first_cell(Symbols letters, Visit visit) const {
    if (letters.empty()) return;
    const Symbol single = letters[0] + static_cast<Symbol>(long_cells_.size());
    if (single <= largest_) visit(single, letters.subspan(1));
    auto first = long_cells_.begin();
    auto last = long_cells_.end();
    for (std::size_t at = 0; at < letters.size() && first != last; ++at) {
      const auto letter = [at](Symbols cell) { return cell[at]; };
      first = std::ranges::lower_bound(first, last, letters[at], {}, letter);
      last = std::ranges::upper_bound(first, last, letters[at], {}, letter);
      if (first != last && first->size() == at + 1)
        visit(static_cast<Symbol>(++first - long_cells_.begin()), letters.subspan(at + 1));
    }
  }

 private:
  void number_long_cells(const LongCells& known);
  void copy_far_sides();

  Shape shape_;
  std::vector<Symbol> numbers_;
  Symbol largest_ = 0;
  std::size_t holes_ = 0;
  std::vector<Symbols> long_cells_;
  std::vector<Symbol> long_symbols_;
  std::vector<Symbol> long_numbers_;  ///< For each of those.
};

}  // namespace puzzlemill::wordsearch
