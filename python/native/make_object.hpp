#pragma once

#include "engine/pull/results.hpp"
#include "native/gil.hpp"

namespace puzzlemill::python {

/// What json.loads would make of it.
py::object make_object(engine::Value value);

}  // namespace puzzlemill::python
