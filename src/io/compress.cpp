#include "io/compress.hpp"

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <algorithm>
#include <new>

#include "base/strings.hpp"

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
      stream_.next_in = reinterpret_cast<const Bytef*>(some.data());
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

class XzPacker final : public Packer {
 public:
  std::string_view pack(std::string_view bytes, Buffer& packed) override {
    // Its window covers a piece, and the higher ones take many times the memory for each thread.
    constexpr std::uint32_t kPreset = 1;
    const std::size_t bound = lzma_stream_buffer_bound(bytes.size());
    packed.clear();
    std::size_t size = 0;
    if (lzma_easy_buffer_encode(kPreset, LZMA_CHECK_CRC64, nullptr,
                                reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                                reinterpret_cast<std::uint8_t*>(packed.room(bound)), &size,
                                bound) != LZMA_OK)
      throw std::bad_alloc();
    packed.truncate(size);
    return packed.view();
  }
};

class Bzip2Packer final : public Packer {
 public:
  std::string_view pack(std::string_view bytes, Buffer& packed) override {
    constexpr std::size_t kMostAStream = std::size_t{1} << 30;  // It counts in 32 bits.
    packed.clear();
    do {
      const std::string_view some = bytes.substr(0, kMostAStream);
      bytes.remove_prefix(some.size());
      auto size = static_cast<unsigned>(some.size() + some.size() / 100 + 600);
      char* const to = packed.room(size);
      if (BZ2_bzBuffToBuffCompress(to, &size, const_cast<char*>(some.empty() ? "" : some.data()),
                                   static_cast<unsigned>(some.size()), kLevel, 0, 0) != BZ_OK)
        throw std::bad_alloc();
      packed.commit(to + size);
    } while (!bytes.empty());
    return packed.view();
  }
};

}  // namespace

Compression compression_for(std::string_view path) {
  const std::string name = ascii_lower_case(path);
  if (name.ends_with(".gz") || name.ends_with(".gzip")) return Compression::kGzip;
  if (name.ends_with(".zst") || name.ends_with(".zstd")) return Compression::kZstd;
  if (name.ends_with(".bz2") || name.ends_with(".bzip2")) return Compression::kBzip2;
  return name.ends_with(".xz") ? Compression::kXz : Compression::kNone;
}

std::unique_ptr<Packer> make_packer(Compression compression) {
  if (compression == Compression::kGzip) return std::make_unique<GzipPacker>();
  if (compression == Compression::kZstd) return std::make_unique<ZstdPacker>();
  if (compression == Compression::kXz) return std::make_unique<XzPacker>();
  if (compression == Compression::kBzip2) return std::make_unique<Bzip2Packer>();
  return nullptr;
}

}  // namespace puzzlemill::io
