#pragma once

#include <cstdint>

#include "formats/statistics.hpp"
#include "io/sink.hpp"
#include "jobs/tally.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::engine {

using formats::statistics;
using jobs::Tally;
using pipeline::available_threads;
using pipeline::Plan;
using pipeline::Progress;
using story::TextTally;

/// Where an operation writes, and how it runs. `tally` counts what was written, even if it throws.
struct Target {
  io::Sink& sink;
  Tally& tally;
  Plan plan = {};
  bool is_terminal = false;
  bool takes_colour = false;
};

/// Some numbered items of a seed.
struct Series {
  std::uint64_t seed = 0;
  std::uint64_t start = 0;
  std::uint64_t count = 1;
};

}  // namespace puzzlemill::engine
