#pragma once

#include <string>

#include "jobs/tally.hpp"

namespace puzzlemill::formats {

/// The table that --stats prints.
std::string statistics(jobs::Tally& tally, double seconds);

}  // namespace puzzlemill::formats
