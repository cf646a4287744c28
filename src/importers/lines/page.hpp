#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/text_store.hpp"
#include "importers/lines/tokens.hpp"

namespace puzzlemill::importers {

/// A file of any format as lines of plain text, in which the finder looks for grids and lists. A
/// heading starts with "# ", an item of a list with "- ", and a table's row is a CSV record.
class Page {
 public:
  Page() = default;
  /// Text or CSV, which must outlive the page.
  explicit Page(std::string_view text);

  /// Adds a copy of what stands on a line of the file, or starts there. Numbers never go back.
  void add(std::string_view line, std::size_t number) { add_view(texts_.keep(line), number); }
  /// The same, for a text that outlives the page.
  void add_view(std::string_view line, std::size_t number);
  /// Adds an empty line, unless there is one.
  void end_paragraph();

  [[nodiscard]] Lines lines() const { return Lines(lines_).first(size_); }
  /// In the file, from 1.
  [[nodiscard]] std::size_t number_of(std::size_t line) const;
  /// The first line that has this number or a higher one.
  [[nodiscard]] std::size_t line_from(std::size_t number) const;

 private:
  Views lines_;
  std::size_t size_ = 0;  ///< Without the empty lines at the end.
  std::vector<std::size_t> numbers_;
  TextStore texts_;
};

}  // namespace puzzlemill::importers
