#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill::wordsearch {

/// One row of cells that owns their text. A row of ASCII takes a byte a cell.
class CellRow {
 public:
  CellRow() = default;

  /// A cell for each byte of ASCII text. A blank makes an empty cell.
  static CellRow of_ascii(std::string_view text);

  [[nodiscard]] std::size_t size() const { return ends_.empty() ? text_.size() : ends_.size(); }
  [[nodiscard]] bool empty() const { return text_.empty(); }

  [[nodiscard]] std::string_view operator[](std::size_t col) const {
    const std::size_t start = start_of(col);
    if (text_[start] == kEmptyCell) return {};
    return {text_.data() + start, start_of(col + 1) - start};
  }

  void push_back(std::string_view cell) {
    if (ends_.empty() && cell.size() <= 1) [[likely]] {
      text_ += cell.empty() ? kEmptyCell : cell[0];
    } else {
      push_back_any(cell);
    }
  }

  /// Drops cells from the end, or adds empty ones there.
  void resize(std::size_t cols);
  void drop_front(std::size_t cols);

  [[nodiscard]] bool has_empty_cell() const { return text_.find(kEmptyCell) != std::string::npos; }
  /// The cells' text, end to end.
  [[nodiscard]] std::string letters() const;
  /// The row as one string with dots for holes, if that keeps its cells apart; otherwise "".
  [[nodiscard]] std::string joined() const;

  bool operator==(const CellRow& other) const;

 private:
  static constexpr char kEmptyCell = '\xFF';  // It is in no UTF-8.

  [[nodiscard]] std::size_t start_of(std::size_t col) const {
    return ends_.empty() || col == 0 ? col : ends_[col - 1];
  }
  void push_back_any(std::string_view cell);

  std::string text_;
  std::vector<std::uint32_t> ends_;  ///< Empty while each cell is one byte.
};

}  // namespace puzzlemill::wordsearch
