#pragma once

#include <memory>

#include "engine/pull/row_feed.hpp"
#include "native/gil.hpp"

namespace puzzlemill::python {

/// The jobs of any iterable. One that `can_restart` gives them all again to a second loop.
std::unique_ptr<engine::RowSource> rows_of_iterable(py::object jobs, bool can_restart);

}  // namespace puzzlemill::python
