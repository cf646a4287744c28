#pragma once

#include <functional>
#include <memory>
#include <string>

#include "io/source.hpp"

namespace puzzlemill::importers {

/// What telling UTF-8 from Windows-1252 needs of the caller.
struct EncodingHooks {
  std::function<void()> on_windows_1252;
  /// The same bytes from their start. A pipe has none.
  std::function<std::unique_ptr<io::Source>()> open_again = {};
};

/// Streams a file of jobs that is too long to hold, as UTF-8 without its wrappers. `head` has been
/// read from it already. It is Windows-1252 unless it is all UTF-8; in a pipe, the first text
/// beyond ASCII has to decide.
std::unique_ptr<io::Source> stream_jobs(std::string head, std::unique_ptr<io::Source> rest,
                                        EncodingHooks hooks);

}  // namespace puzzlemill::importers
