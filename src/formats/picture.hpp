#pragma once

#include "formats/drawing/drawing.hpp"
#include "jobs/handler.hpp"
#include "jobs/job.hpp"

// What the formats `svg` and `html` have in common.
namespace puzzlemill::formats {

jobs::Needs picture_needs();

/// For a job that was computed with those needs, and has a result. Its id stands in for a title.
drawing::Drawing picture_of(const jobs::Job& job);

}  // namespace puzzlemill::formats
