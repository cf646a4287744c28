#pragma once

#include <memory>
#include <optional>

#include "engine/list_settings.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::engine {

/// What a table's columns take.
struct ListColumns {
  bool has_text_ids = true;
  bool has_cell_rows = false;
};

/// Makes the puzzles of a CopyFeed's lists. Its parts are TableWriters if there are
/// columns. The settings must outlive it.
std::unique_ptr<pipeline::Worker> make_list_worker(const ListSettings& settings,
                                                   std::optional<ListColumns> columns,
                                                   bool has_rejects);

}  // namespace puzzlemill::engine
