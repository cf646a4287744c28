#pragma once

#include "formats/json/value.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::json {

[[gnu::always_inline]] inline Problem read_id(Value value, jobs::Id& id) {
  if (value.is_string()) {
    id = value.string();
  } else if (const auto natural = value.natural()) {
    id = *natural;
  } else if (const auto negative = value.integer()) {
    id = *negative;
  } else if (const auto whole = value.whole_number()) {
    id = *whole < 0 ? jobs::Id(*whole) : jobs::Id(static_cast<std::uint64_t>(*whole));
  } else {
    return wrong_kind("id", "a string or a 64-bit integer", value);
  }
  return {};
}

}  // namespace puzzlemill::json
