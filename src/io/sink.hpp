#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "io/compress.hpp"

namespace puzzlemill::io {

/// Where results go. Failure throws io::Error.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view bytes) = 0;

  /// For a writer with threads of its own: how to pack the bytes, and where to put them then.
  [[nodiscard]] virtual Compression compression() const { return Compression::kNone; }
  virtual void write_packed(std::string_view bytes, std::uint64_t /*items*/) { write(bytes); }

  /// Comes before the first write of what is of no use unless it is whole, such as a picture.
  virtual void begin_document() {}
  virtual void end_document() {}
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { text += bytes; }

  std::string text;
};

}  // namespace puzzlemill::io
