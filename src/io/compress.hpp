#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include "base/buffer.hpp"

namespace puzzlemill::io {

enum class Compression : std::uint8_t { kNone, kGzip, kZstd, kXz, kBzip2 };

/// By the ending of a file's name, in either case.
Compression compression_for(std::string_view path);

/// Makes a whole member, frame or stream of each piece. Those can be joined, so every thread
/// packs its own, and a file that stops between two is sound.
class Packer {
 public:
  virtual ~Packer() = default;
  /// The result lasts as long as `packed` is left alone.
  virtual std::string_view pack(std::string_view bytes, Buffer& packed) = 0;
};

/// Null for no compression.
std::unique_ptr<Packer> make_packer(Compression compression);

}  // namespace puzzlemill::io
