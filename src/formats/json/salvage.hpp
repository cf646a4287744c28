#pragma once

#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::json {

/// Copies JSON text, byte for byte, but for what no parser would take: bytes that are not UTF-8,
/// halves of surrogate pairs, and what is nested too deep. Returns the part of the copy from the
/// first change to the last.
std::string_view salvage(std::string_view text, Buffer& copy);

}  // namespace puzzlemill::json
