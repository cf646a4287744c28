#include <iconv.h>

#include <cerrno>
#include <system_error>

#include "base/buffer.hpp"
#include "io/filters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::io {
namespace {

/// Converts to UTF-8 with iconv.
class Converter {
 public:
  explicit Converter(Encoding encoding)
      : encoding_(encoding), state_(iconv_open("UTF-8", name_of(encoding))) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1)
      throw std::system_error(errno, std::generic_category(), name_of(encoding));
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(state_); }

  /// Returns the bytes taken: all but the start of a character whose end has not come yet.
  std::size_t convert(std::string_view bytes, Buffer& out) {
    constexpr std::size_t kMostGrowth = 3;
    char* from = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
      std::size_t room = kMostGrowth * left;
      char* to = out.room(room);
      const bool failed = iconv(state_, &from, &left, &to, &room) == static_cast<std::size_t>(-1);
      out.commit(to);
      if (!failed || errno != EILSEQ) break;
      const std::size_t replaced = replace_invalid(*from, out);
      from += replaced;
      left -= replaced;
    }
    return static_cast<std::size_t>(from - bytes.data());
  }

  /// Returns the bytes that the replacement stands for.
  std::size_t replace_invalid(char first, Buffer& out) const {
    if (encoding_ != Encoding::kWindows1252) return out.append('\xFF'), 2;
    // Windows reads its five unassigned bytes as the control characters of those numbers.
    text::append_code_point(static_cast<unsigned char>(first), out);
    return 1;
  }

 private:
  static const char* name_of(Encoding encoding) {
    if (encoding == Encoding::kWindows1252) return "WINDOWS-1252";
    return encoding == Encoding::kUtf16Big ? "UTF-16BE" : "UTF-16LE";
  }

  Encoding encoding_;
  iconv_t state_;
};

class Transcoded final : public BlockSource {
 public:
  Transcoded(std::unique_ptr<Source> source, Encoding encoding)
      : source_(std::move(source)), converter_(encoding) {}

  [[nodiscard]] bool is_stored() const override { return source_->is_stored(); }

 private:
  bool fill(Buffer& block) override {
    constexpr std::size_t kBlock = 1 << 17;
    char* at = unread_.room(kBlock);
    const std::size_t got = source_->read(at, kBlock);
    unread_.commit(at + got);
    if (unread_.empty()) return false;
    if (got > 0) {
      unread_.drop_front(converter_.convert(unread_.view(), block));
    } else {
      converter_.replace_invalid(*unread_.data(), block);
      unread_.clear();
    }
    return true;
  }

  std::unique_ptr<Source> source_;
  Converter converter_;
  Buffer unread_;
};

}  // namespace

std::unique_ptr<Source> from_encoding(std::unique_ptr<Source> source, Encoding encoding) {
  return std::make_unique<Transcoded>(std::move(source), encoding);
}

void append_as_utf8(std::string_view bytes, Encoding encoding, Buffer& out) {
  Converter(encoding).convert(bytes, out);
}

}  // namespace puzzlemill::io
