#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include <new>
#include <span>
#include <utility>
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
    // By default it refuses what `zstd --long` writes.
    ZSTD_DCtx_setParameter(stream_.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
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

// These two stop after each stream, and are then started again.

class Xz {
 public:
  static constexpr std::string_view kName = "xz";

  Xz() = default;
  Xz(const Xz&) = delete;
  Xz& operator=(const Xz&) = delete;
  ~Xz() { lzma_end(&stream_); }

  Progress step(std::string_view in, std::span<char> out) {
    if (!is_in_stream_ && (in.empty() || in[0] == '\0'))
      return {in.empty() ? 0U : 1U, 0, true, false};
    if (!std::exchange(is_in_stream_, true) &&
        lzma_stream_decoder(&stream_, UINT64_MAX, 0) != LZMA_OK)
      throw std::bad_alloc();
    stream_.next_in = reinterpret_cast<const std::uint8_t*>(in.data());
    stream_.avail_in = in.size();
    stream_.next_out = reinterpret_cast<std::uint8_t*>(out.data());
    stream_.avail_out = out.size();
    const lzma_ret status = lzma_code(&stream_, LZMA_RUN);
    if (status == LZMA_MEM_ERROR) throw std::bad_alloc();
    is_in_stream_ = status != LZMA_STREAM_END;
    return {in.size() - stream_.avail_in, out.size() - stream_.avail_out, !is_in_stream_,
            status != LZMA_OK && status != LZMA_STREAM_END && status != LZMA_BUF_ERROR};
  }

 private:
  lzma_stream stream_{};
  bool is_in_stream_ = false;
};

class Bzip2 {
 public:
  static constexpr std::string_view kName = "bzip2";

  Bzip2() = default;
  Bzip2(const Bzip2&) = delete;
  Bzip2& operator=(const Bzip2&) = delete;
  ~Bzip2() { BZ2_bzDecompressEnd(&stream_); }

  Progress step(std::string_view in, std::span<char> out) {
    if (stream_.state == nullptr) {
      if (in.empty() || in[0] == '\0') return {in.empty() ? 0U : 1U, 0, true, false};
      if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) throw std::bad_alloc();
    }
    stream_.next_in = const_cast<char*>(in.data());
    stream_.avail_in = static_cast<unsigned>(in.size());
    stream_.next_out = out.data();
    stream_.avail_out = static_cast<unsigned>(out.size());
    const int status = BZ2_bzDecompress(&stream_);
    if (status == BZ_MEM_ERROR) throw std::bad_alloc();
    if (status == BZ_STREAM_END) BZ2_bzDecompressEnd(&stream_);
    return {in.size() - stream_.avail_in, out.size() - stream_.avail_out, status == BZ_STREAM_END,
            status < 0};
  }

 private:
  bz_stream stream_{};
};

template <class Codec>
class Decompressed final : public Source {
 public:
  Decompressed(std::unique_ptr<Source> packed, std::string name)
      : packed_(std::move(packed)), name_(std::move(name)) {}

  std::size_t read(char* to, std::size_t most) override {
    for (;;) {
      if (failed_) return fail(to, "is corrupt");
      const Progress progress = codec_.step(unread_, {to, most});
      unread_.remove_prefix(progress.taken);
      failed_ = progress.failed;
      if (progress.taken + progress.made > 0) at_frame_end_ = progress.at_frame_end;
      if (progress.made > 0) {
        is_whole_ = false;
        may_end_a_job_ = to[progress.made - 1] == '}';
      }
      is_whole_ = is_whole_ || at_frame_end_;
      if (progress.made > 0) return progress.made;
      if (failed_ || !unread_.empty()) continue;
      unread_ = {block_.data(), packed_->read(block_.data(), block_.size())};
      if (!unread_.empty()) continue;
      if (at_frame_end_) return 0;
      return fail(to, "is cut short");
    }
  }

  [[nodiscard]] bool is_stored() const override { return packed_->is_stored(); }

 private:
  /// If all that it gave so far was sound, it first ends the last line, so that no job is lost.
  std::size_t fail(char* to, std::string_view fault) {
    if (is_whole_ && std::exchange(may_end_a_job_, false)) return *to = '\n', 1;
    throw Error(name_, is_whole_ ? fmt::format("what follows the last whole {} stream {}",
                                               Codec::kName, fault)
                                 : fmt::format("the {} data {}", Codec::kName, fault));
  }

  std::unique_ptr<Source> packed_;
  std::string name_;
  Codec codec_;
  std::vector<char> block_ = std::vector<char>(1 << 16);
  std::string_view unread_;
  bool at_frame_end_ = false;
  bool failed_ = false;
  bool is_whole_ = false;  ///< Nothing has come out since a stream ended.
  bool may_end_a_job_ = false;
};

}  // namespace

std::unique_ptr<Source> unpacked(std::unique_ptr<Source> packed, Compression compression,
                                 const std::string& name) {
  switch (compression) {
    case Compression::kGzip: return std::make_unique<Decompressed<Gzip>>(std::move(packed), name);
    case Compression::kZstd: return std::make_unique<Decompressed<Zstd>>(std::move(packed), name);
    case Compression::kXz: return std::make_unique<Decompressed<Xz>>(std::move(packed), name);
    case Compression::kBzip2: return std::make_unique<Decompressed<Bzip2>>(std::move(packed), name);
    case Compression::kNone: break;
  }
  return packed;
}

}  // namespace puzzlemill::io
