#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include "io/source.hpp"

namespace puzzlemill::io {

/// Whole lines of a file: the bytes [first, end).
struct Shard {
  /// The lines that start in the `number`th, from 1, of `count` equal ranges of bytes. It throws
  /// unless the file is a regular one, neither packed nor UTF-16.
  static Shard of(const std::string& path, std::uint64_t number, std::uint64_t count);

  [[nodiscard]] std::unique_ptr<Source> open() const;

  std::string path;
  std::uint64_t first;
  std::uint64_t end;
};

}  // namespace puzzlemill::io
