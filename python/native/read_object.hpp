#pragma once

#include "engine/pull/row_feed.hpp"
#include "native/gil.hpp"

namespace puzzlemill::python {

/// Copies a job into the store. Without a filter it takes every member, and may use up the
/// iterators among them. An exception from the objects' own code is thrown.
Problem read_job(py::handle job, const engine::MemberFilter* filter, engine::ValueStore& store);

}  // namespace puzzlemill::python
