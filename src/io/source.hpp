#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::io {

/// A stream of bytes.
class Source {
 public:
  virtual ~Source() = default;

  /// Waits for some bytes, not for all. Returns 0 at the end, and throws io::Error on failure.
  virtual std::size_t read(char* to, std::size_t most) = 0;

  /// Whether all the bytes are there already, so that reading ahead delays nobody.
  [[nodiscard]] virtual bool is_stored() const = 0;
};

/// A source that makes its bytes a block at a time.
class BlockSource : public Source {
 public:
  std::size_t read(char* to, std::size_t most) final;

 private:
  /// Appends the next bytes, if it has any yet, to an empty block. Returns false at the end.
  virtual bool fill(Buffer& block) = 0;

  Buffer block_;
  std::size_t given_ = 0;
};

/// The path "-" is standard input.
std::string input_name(std::string_view path);

/// Throws unless the path could be opened and is no folder. It opens nothing, so pipes stay whole.
void check_readable(const std::string& path);

/// Once `stop` is set, a read that is waiting for bytes throws.
std::unique_ptr<Source> open_file(const std::string& path, const std::atomic<bool>* stop = nullptr);

/// A regular file, from a byte on.
std::unique_ptr<Source> open_file_at(const std::string& path, std::uint64_t offset);

/// None for a pipe or a terminal.
std::optional<std::uint64_t> stored_size(const std::string& path);

std::unique_ptr<Source> open_bytes(std::string bytes);

/// Puts back the bytes that were read from a source's start.
std::unique_ptr<Source> with_head(std::string head, std::unique_ptr<Source> rest);

/// Appends to `bytes` until they are at least so many. Returns false if the source ended first.
bool read_up_to(Source& source, std::size_t size, std::string& bytes);

std::string read_all(Source& source);

}  // namespace puzzlemill::io
