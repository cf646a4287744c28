#include "io/streams.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

/// It works on the stream's buffer, which never flushes a tied stream behind the writer's back.
class StreamSource final : public Source {
 public:
  StreamSource(std::streambuf& buffer, std::string name)
      : buffer_(buffer),
        name_(std::move(name)),
        is_stored_(buffer.pubseekoff(0, std::ios::cur, std::ios::in) != -1) {}

  std::size_t read(char* to, std::size_t most) override {
    try {
      const std::streamsize ready =
          is_stored_ ? static_cast<std::streamsize>(most) : buffer_.in_avail();
      if (ready <= 0) return read_line(to, most);
      return static_cast<std::size_t>(
          buffer_.sgetn(to, std::min(ready, static_cast<std::streamsize>(most))));
    } catch (const std::ios::failure& failure) {
      throw Error(name_, fmt::format("cannot read: {}", failure.code().message()));
    }
  }

  [[nodiscard]] bool is_stored() const override { return is_stored_; }

 private:
  /// Without knowing what has arrived, this is the most that it is safe to wait for.
  std::size_t read_line(char* to, std::size_t most) {
    std::size_t size = 0;
    for (int byte = 0; size < most && byte != '\n'; to[size++] = static_cast<char>(byte)) {
      byte = buffer_.sbumpc();
      if (byte == std::streambuf::traits_type::eof()) break;
    }
    return size;
  }

  std::streambuf& buffer_;
  std::string name_;
  bool is_stored_;
};

}  // namespace

std::unique_ptr<Source> open_stream(std::istream& stream, std::string name) {
  if (!stream) throw Error(name, "the stream is not open, or has failed");
  return std::make_unique<StreamSource>(*stream.rdbuf(), std::move(name));
}

void StreamSink::write(std::string_view bytes) {
  try {
    stream_.write(bytes.data(), std::ssize(bytes)).flush();
  } catch (const std::ios::failure&) {
    // The caller asked for exceptions, but the state says the same.
  }
  if (!stream_) throw Error("results", "cannot write to the stream");
}

}  // namespace puzzlemill::io
