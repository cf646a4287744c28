#pragma once

#include <span>

#include "engine/input.hpp"
#include "engine/job_worker.hpp"
#include "engine/settings.hpp"
#include "engine/target.hpp"

namespace puzzlemill::engine {

/// Writes each JSON job of some inputs again, in order: a word search with its repair, and any
/// other as it is. One that cannot be read or mended gets an error result.
void repair(std::span<const Input> inputs, const Settings& settings, const Target& target);

/// Its parts are TableWriters, or else those of the format `ndjson`.
std::unique_ptr<pipeline::Worker> make_repair_worker(const Settings& settings,
                                                     JobWorker::Records records,
                                                     bool is_for_a_table);

}  // namespace puzzlemill::engine
