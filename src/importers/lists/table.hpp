#pragma once

#include <optional>

#include "importers/lines/tokens.hpp"

// Lists that have several fields on a line: more entries, or something about each.
namespace puzzlemill::importers {

struct Table {
  Strings entries;     ///< Row by row.
  Views dropped;       ///< What the other columns held.
  Strings clues = {};  ///< None, or one for each entry.
};

/// If one separator runs through the lines.
std::optional<Table> read_table(Lines lines);

/// Whether the first of several lines names a column of words, and others beside it.
bool has_table_header(Lines lines);

}  // namespace puzzlemill::importers
