#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/json/value.hpp"
#include "importers/puzzle.hpp"

namespace puzzlemill::importers {

/// Where a document has a puzzle.
struct Site {
  /// An object that holds this grid and no other, and the name of the member that it is in.
  struct Holder {
    json::Value object;
    std::string_view inner;
  };

  std::vector<Holder> holders;     ///< From the grid outwards.
  std::optional<Cells> rows = {};  ///< None where an object is like its neighbours but for that.
  std::string_view rival = {};     ///< Another member that could as well be the grid.
};

/// In the document's order. A grid is known by its name or, failing that, by its shape.
std::vector<Site> find_sites(json::Value root);

}  // namespace puzzlemill::importers
