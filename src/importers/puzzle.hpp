#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "base/text_store.hpp"
#include "wordsearch/model/cell_row.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::importers {

using wordsearch::CellRow;

/// Rows of cells, in which a hole is empty.
using Cells = std::vector<CellRow>;

/// A puzzle that was found in a file, or why there is none. It owns its texts.
struct Puzzle {
  /// Sets a request's grid and words to copies that lie in `store`.
  void fill(wordsearch::Request& request, TextStore& store) const;

  std::size_t line = 1;
  Problem problem = {};
  Cells rows = {};
  std::optional<std::vector<std::string>> words = {};
  std::string passed_over = {};  ///< Lines for people, on what stood near it and was left out.
};

/// Appends a row to a grid, as a copy that lies in `store`.
void add_row(const CellRow& row, wordsearch::GridText& grid, TextStore& store);

}  // namespace puzzlemill::importers
