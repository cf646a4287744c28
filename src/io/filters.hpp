#pragma once

#include <memory>
#include <string>

#include "io/source.hpp"

// Sources that read another. Each hands over all that comes before any damage, and then throws.
namespace puzzlemill::io {

std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> packed, const std::string& name);
std::unique_ptr<Source> from_zstd(std::unique_ptr<Source> packed, const std::string& name);

/// What is not valid UTF-16 becomes the byte 0xFF, so that it costs only its own job.
std::unique_ptr<Source> from_utf16(std::unique_ptr<Source> wide, bool big_endian);

}  // namespace puzzlemill::io
