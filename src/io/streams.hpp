#pragma once

#include <iosfwd>
#include <memory>
#include "io/sink.hpp"
#include "io/source.hpp"

namespace puzzlemill::io {

// The standard library's streams, for callers of the library.

std::unique_ptr<Source> open_stream(std::istream& stream, std::string name);

class StreamSink final : public Sink {
 public:
  explicit StreamSink(std::ostream& stream) : stream_(stream) {}
  void write(std::string_view bytes) override;

 private:
  std::ostream& stream_;
};

}  // namespace puzzlemill::io
