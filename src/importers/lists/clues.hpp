#pragma once

#include <optional>
#include <string_view>

#include "importers/lines/tokens.hpp"

// Lists that say something about each entry, on its line.
namespace puzzlemill::importers {

struct Clueless {
  Views entries;
  std::string_view dropped;  ///< Such as "clues". Empty if the marks only parted more entries.
  Views clues = {};          ///< None, or one for each entry.
};

/// If the lines have clues or definitions throughout, in one way.
std::optional<Clueless> without_clues(Lines lines);

/// The place of a mark that could start a clue, such as " - ", or npos.
std::size_t clue_in(std::string_view line);

}  // namespace puzzlemill::importers
