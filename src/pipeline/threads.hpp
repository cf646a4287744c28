#pragma once

#include <cstddef>
#include <functional>

namespace puzzlemill::pipeline {

/// Runs a function where oneTBB's algorithms have up to so many threads, this one among them. The
/// threads are started here, since oneTBB aborts the process if one of its own cannot start.
void on_threads(std::size_t most, const std::function<void()>& work);

}  // namespace puzzlemill::pipeline
