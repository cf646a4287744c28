#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "io/compress.hpp"
#include "io/source.hpp"

// Sources that read another. Each hands over all that comes before any damage, and then throws.
namespace puzzlemill::io {

std::unique_ptr<Source> unpacked(std::unique_ptr<Source> packed, Compression compression,
                                 const std::string& name);

enum class Encoding : std::uint8_t { kUtf16Little, kUtf16Big, kWindows1252 };

/// As UTF-8. What is not valid UTF-16 becomes the byte 0xFF, so that it costs only its own job.
std::unique_ptr<Source> from_encoding(std::unique_ptr<Source> source, Encoding encoding);

/// The same for whole characters that are at hand.
void append_as_utf8(std::string_view bytes, Encoding encoding, Buffer& out);

}  // namespace puzzlemill::io
