#include <cstdint>

#include "base/buffer.hpp"
#include "base/bytes16.hpp"
#include "io/filters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::io {
namespace {

class Utf16Source final : public Source {
 public:
  Utf16Source(std::unique_ptr<Source> wide, bool big_endian)
      : source_(std::move(wide)), big_endian_(big_endian) {}

  std::size_t read(char* to, std::size_t most) override {
    constexpr std::size_t kBlock = 1 << 17;
    while (given_ == narrow_.size()) {
      narrow_.clear();
      given_ = 0;
      char* at = wide_.room(kBlock);
      const std::size_t got = source_->read(at, kBlock);
      wide_.commit(at + got);
      if (got == 0 && wide_.empty()) return 0;
      if (got > 0) {
        convert();
      } else {
        narrow_.append(kInvalid);
        wide_.clear();
      }
    }
    const std::size_t count = narrow_.view().copy(to, most, given_);
    given_ += count;
    return count;
  }

  [[nodiscard]] bool is_stored() const override { return source_->is_stored(); }

 private:
  static constexpr char kInvalid = '\xFF';

  [[nodiscard]] char32_t unit(std::size_t at) const {
    const auto stored = load<std::uint16_t>(wide_.data() + at);
    return big_endian_ ? __builtin_bswap16(stored) : stored;
  }

  /// Copies ASCII sixteen characters at a time, and returns where that stopped.
  std::size_t convert_ascii(std::size_t at) {
    for (; at + 32 <= wide_.size(); at += 32) {
      const auto a = load<Bytes16>(wide_.data() + at);
      const auto b = load<Bytes16>(wide_.data() + at + 16);
      Bytes16 low =
          __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
      Bytes16 high =
          __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
      if (big_endian_) std::swap(low, high);
      if (any(high | (low & 0x80))) break;
      char* to = narrow_.room(sizeof low);
      store(to, low);
      narrow_.commit(to + sizeof low);
    }
    return at;
  }

  /// Leaves in wide_ the start of a character whose end has not come yet.
  void convert() {
    const auto is_high = [](char32_t half) { return (half & 0xFC00) == 0xD800; };
    const auto is_low = [](char32_t half) { return (half & 0xFC00) == 0xDC00; };
    std::size_t at = 0;
    while ((at = convert_ascii(at)) + 2 <= wide_.size()) {
      const char32_t first = unit(at);
      if (is_high(first) && at + 4 > wide_.size()) break;
      at += 2;
      if (is_high(first) && is_low(unit(at))) {
        text::append_code_point(0x10000 + ((first & 0x3FF) << 10 | (unit(at) & 0x3FF)), narrow_);
        at += 2;
      } else if (is_high(first) || is_low(first)) {
        narrow_.append(kInvalid);
      } else {
        text::append_code_point(first, narrow_);
      }
    }
    wide_.drop_front(at);
  }

  std::unique_ptr<Source> source_;
  bool big_endian_;
  Buffer wide_;
  Buffer narrow_;
  std::size_t given_ = 0;
};

}  // namespace

std::unique_ptr<Source> from_utf16(std::unique_ptr<Source> wide, bool big_endian) {
  return std::make_unique<Utf16Source>(std::move(wide), big_endian);
}

}  // namespace puzzlemill::io
