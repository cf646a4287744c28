#pragma once

#include <cstddef>
#include <string>

#include "base/buffer.hpp"

namespace puzzlemill::io {

/// What some consecutive items add to an output. Any thread may fill a part; parts are then written
/// one at a time, in order, and used again.
class Part {
 public:
  virtual ~Part() = default;

  /// Called in order, just before `bytes` are written. A part that holds more than those passes it
  /// on here.
  virtual void before_writing() {}

  [[nodiscard]] std::size_t size() const { return bytes.size() + rejects.size() + held_bytes; }

  Buffer bytes;                ///< They go to the sink as they are, and may be packed early.
  std::string rejects;         ///< The failed jobs, for a run that writes them to a second sink.
  std::size_t held_bytes = 0;  ///< The size of whatever else it holds.
};

}  // namespace puzzlemill::io
