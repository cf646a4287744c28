#pragma once

#include <cstdint>

#include "formats/json/field_settings.hpp"
#include "importers/json/list_job.hpp"
#include "importers/lists/sheet.hpp"

namespace puzzlemill::engine {

/// All that a user says about the lists of `make`.
struct ListSettings {
  importers::ListJob defaults;  ///< A list's own fields beat them.
  std::uint64_t copies = 1;
  importers::ListsIn lists_in = importers::ListsIn::kUnknown;
  json::FieldSettings fields;
};

}  // namespace puzzlemill::engine
