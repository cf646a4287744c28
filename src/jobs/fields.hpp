#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "jobs/settings.hpp"
#include "json/value.hpp"

namespace puzzlemill::jobs {

/// Replaces each mapped field of a job with what its path leads to, if anything.
void map_fields(std::span<const FieldMapping> mappings, json::Value job, json::Members& members);

/// Appends `,"name":value` for each kept field, with null where the job has none.
void write_kept_fields(std::span<const std::string> names, std::string_view job, Buffer& out);

}  // namespace puzzlemill::jobs
