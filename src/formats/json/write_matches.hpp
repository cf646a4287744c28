#pragma once

#include "base/buffer.hpp"
#include "jobs/result_field.hpp"

namespace puzzlemill::json {

/// Appends the array of a word search's entries, which is most of its result.
void append_entries(jobs::field::Entries entries, Buffer& out);

}  // namespace puzzlemill::json
