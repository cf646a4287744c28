#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::io {

/// A file in TMPDIR that has no name, and so cannot be left behind. Failures throw an io::Error.
class TemporaryFile {
 public:
  TemporaryFile();
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  void append(std::string_view bytes);
  void clear();
  /// Replaces `bytes` with up to `most` of the file's. Returns false if there are none.
  bool read(std::uint64_t offset, std::size_t most, Buffer& bytes) const;
  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  std::string folder_;
  int descriptor_;
};

}  // namespace puzzlemill::io
