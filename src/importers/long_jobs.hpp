#pragma once

#include <functional>
#include <memory>
#include <string>

#include "io/source.hpp"

namespace puzzlemill::importers {

/// Streams a file of jobs that is too long to hold, as UTF-8 without its wrappers. `head` has been
/// read from it already. Its first text beyond ASCII decides between UTF-8 and Windows-1252.
std::unique_ptr<io::Source> stream_long_jobs(std::string head, std::unique_ptr<io::Source> rest,
                                             std::function<void()> on_windows_1252);

}  // namespace puzzlemill::importers
