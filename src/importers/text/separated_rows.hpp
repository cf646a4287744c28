#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "importers/lines/tokens.hpp"

namespace puzzlemill::importers {

/// In place of a separator: any blanks.
inline constexpr char kBlanks = ' ';

/// A line that may be a row of a grid whose cells are set apart. It does not hold its tokens, which
/// take many times the memory of their text.
struct SeparatedRow {
  std::size_t line;
  std::size_t cells;
  std::size_t skipped = 0;  ///< The tokens before its cells: a label, or words to the left.
  bool has_beside = false;
};

class SeparatedRows {
 public:
  SeparatedRows(Lines lines, char separator) : lines_(lines), separator_(separator) {}

  std::optional<SeparatedRow> read(std::size_t line);

  /// Its first `most` cells. Their texts last until the next call.
  Tokens cells_of(const SeparatedRow& row, std::size_t most = SIZE_MAX);

  /// What is left without column labels, and size lines or rulers that touch the grid. The rows
  /// also lose their own labels.
  std::span<SeparatedRow> without_margins(std::span<SeparatedRow> rows);

  /// One row cannot tell a long cell or a short word from the rest, but a block of them can.
  void align(std::span<SeparatedRow> rows);

  /// The text on either side of a row's cells, which are among the columns [left, right).
  std::string beside(const SeparatedRow& row, std::size_t left, std::size_t right);

 private:
  Tokens tokens_of(std::size_t line, std::size_t most);
  bool labels_count_up(std::span<const SeparatedRow> rows);
  void drop_labels(std::span<SeparatedRow> rows, bool may_repeat);

  Lines lines_;
  char separator_;
  std::string scratch_;
};

}  // namespace puzzlemill::importers
