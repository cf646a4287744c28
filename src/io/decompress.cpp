#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <new>
#include <span>
#include <vector>

#include "io/error.hpp"
#include "io/filters.hpp"

namespace puzzlemill::io {
namespace {

/// How far one call of a codec got.
struct Progress {
  std::size_t taken;
  std::size_t made;
  bool at_frame_end;
  bool failed;
};

class Gzip {
 public:
  static constexpr std::string_view kName = "gzip";

  Gzip() {
    constexpr int kWithHeader = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, kWithHeader) != Z_OK) throw std::bad_alloc();
  }
  Gzip(const Gzip&) = delete;
  Gzip& operator=(const Gzip&) = delete;
  ~Gzip() { inflateEnd(&stream_); }

  Progress step(std::string_view in, std::span<char> out) {
    // Tapes and some archivers pad the last member with zeros.
    if (stream_.total_in == 0 && in.starts_with('\0')) return {1, 0, true, false};
    stream_.next_in = reinterpret_cast<const Bytef*>(in.data());
    stream_.avail_in = static_cast<uInt>(in.size());
    stream_.next_out = reinterpret_cast<Bytef*>(out.data());
    stream_.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    const Progress progress = {in.size() - stream_.avail_in, out.size() - stream_.avail_out,
                               status == Z_STREAM_END,
                               status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR};
    if (progress.at_frame_end) inflateReset(&stream_);
    return progress;
  }

 private:
  z_stream stream_{};
};

class Zstd {
 public:
  static constexpr std::string_view kName = "zstd";

  Zstd() {
    if (!stream_) throw std::bad_alloc();
  }

  Progress step(std::string_view in, std::span<char> out) {
    ZSTD_inBuffer input = {in.data(), in.size(), 0};
    ZSTD_outBuffer output = {out.data(), out.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream_.get(), &output, &input);
    return {input.pos, output.pos, status == 0, ZSTD_isError(status) != 0};
  }

 private:
  std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(),
                                                                     ZSTD_freeDStream};
};

template <class Codec>
class Decompressed final : public Source {
 public:
  Decompressed(std::unique_ptr<Source> packed, std::string name)
      : packed_(std::move(packed)), name_(std::move(name)) {}

  std::size_t read(char* to, std::size_t most) override {
    for (;;) {
      if (failed_) throw Error(name_, fmt::format("the {} data is corrupt", Codec::kName));
      const Progress progress = codec_.step(unread_, {to, most});
      unread_.remove_prefix(progress.taken);
      failed_ = progress.failed;
      if (progress.taken + progress.made > 0) at_frame_end_ = progress.at_frame_end;
      if (progress.made > 0) return progress.made;
      if (failed_ || !unread_.empty()) continue;
      unread_ = {block_.data(), packed_->read(block_.data(), block_.size())};
      if (!unread_.empty()) continue;
      if (at_frame_end_) return 0;
      throw Error(name_, fmt::format("the {} data is cut short", Codec::kName));
    }
  }

  [[nodiscard]] bool is_stored() const override { return packed_->is_stored(); }

 private:
  std::unique_ptr<Source> packed_;
  std::string name_;
  Codec codec_;
  std::vector<char> block_ = std::vector<char>(1 << 16);
  std::string_view unread_;
  bool at_frame_end_ = false;
  bool failed_ = false;
};

}  // namespace

std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> packed, const std::string& name) {
  return std::make_unique<Decompressed<Gzip>>(std::move(packed), name);
}

std::unique_ptr<Source> from_zstd(std::unique_ptr<Source> packed, const std::string& name) {
  return std::make_unique<Decompressed<Zstd>>(std::move(packed), name);
}

}  // namespace puzzlemill::io
