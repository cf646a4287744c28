#include "io/compress.hpp"

#include <zlib.h>
#include <zstd.h>
#include <algorithm>
#include <new>

namespace puzzlemill::io {
namespace {

/// Much faster than the usual 6 of gzip, for a little more size. It is the usual one of zstd.
constexpr int kLevel = 3;

class GzipPacker final : public Packer {
 public:
  GzipPacker() {
    constexpr int kWithHeader = 16 + MAX_WBITS;
    if (deflateInit2(&stream_, kLevel, Z_DEFLATED, kWithHeader, 8, Z_DEFAULT_STRATEGY) != Z_OK)
      throw std::bad_alloc();
  }
  GzipPacker(const GzipPacker&) = delete;
  GzipPacker& operator=(const GzipPacker&) = delete;
  ~GzipPacker() override { deflateEnd(&stream_); }

  std::string_view pack(std::string_view bytes, Buffer& packed) override {
    constexpr std::size_t kMostAMember = std::size_t{1} << 30;  // zlib counts in 32 bits.
    packed.clear();
    do {
      const std::string_view some = bytes.substr(0, kMostAMember);
      bytes.remove_prefix(some.size());
      deflateReset(&stream_);
      stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(some.data()));
      stream_.avail_in = static_cast<uInt>(some.size());
      stream_.avail_out = static_cast<uInt>(deflateBound(&stream_, some.size()) + Buffer::kSlack);
      stream_.next_out = reinterpret_cast<Bytef*>(packed.room(stream_.avail_out));
      if (deflate(&stream_, Z_FINISH) != Z_STREAM_END) throw std::bad_alloc();
      packed.commit(reinterpret_cast<char*>(stream_.next_out));
    } while (!bytes.empty());
    return packed.view();
  }

 private:
  z_stream stream_{};
};

class ZstdPacker final : public Packer {
 public:
  ZstdPacker() {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, kLevel);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  std::string_view pack(std::string_view bytes, Buffer& packed) override {
    const std::size_t bound = ZSTD_compressBound(bytes.size());
    packed.clear();
    const std::size_t size =
        ZSTD_compress2(context_.get(), packed.room(bound), bound, bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    packed.truncate(size);
    return packed.view();
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

}  // namespace

Compression compression_for(std::string_view path) {
  if (path.ends_with(".gz")) return Compression::kGzip;
  return path.ends_with(".zst") ? Compression::kZstd : Compression::kNone;
}

std::unique_ptr<Packer> make_packer(Compression compression) {
  if (compression == Compression::kGzip) return std::make_unique<GzipPacker>();
  if (compression == Compression::kZstd) return std::make_unique<ZstdPacker>();
  return nullptr;
}

}  // namespace puzzlemill::io
