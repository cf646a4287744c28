#pragma once

#include <span>
#include <string>

#include "jobs/tally.hpp"

namespace puzzlemill::formats {

/// The table that --stats prints.
std::string statistics(jobs::Tally& tally, double seconds);

/// What `story --stats` prints: a row for each split, and one for all.
std::string corpus_statistics(const jobs::Tally& tally, std::span<const std::string> splits);

}  // namespace puzzlemill::formats
