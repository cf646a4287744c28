#pragma once

#include "formats/json/job_reader.hpp"

namespace puzzlemill::json {

/// From the object that the reader has just read. Datasets use these names for other things too, so
/// a value of another type is passed over.
jobs::Captions read_captions(const JobReader& reader);

}  // namespace puzzlemill::json
