#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/problem.hpp"
#include "importers/lines/tokens.hpp"

// Spreadsheets that hold several lists.
namespace puzzlemill::importers {

/// Where the lists of a file are.
enum class ListsIn : std::uint8_t { kRows, kColumns, kOne, kUnknown };
inline constexpr std::array<std::string_view, 3> kListsInNames = {"rows", "columns", "one"};

struct TitledList {
  std::size_t line = 1;
  std::string title = {};
  Strings words = {};
  Strings clues = {};  ///< None, or one for each word.
  /// If the list is a row of a table with named columns: its other cells, after their names.
  std::vector<std::pair<std::string, std::string>> other_cells = {};
};

/// It adds none if the text is one list, for the reader of word lists. Where the lists could as
/// well be rows as columns, that is a problem. The `notices` tell of each guess.
Problem read_sheet(std::string_view text, ListsIn where, std::vector<TitledList>& lists,
                   Strings& notices);

}  // namespace puzzlemill::importers
