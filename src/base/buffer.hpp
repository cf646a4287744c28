#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

#include "base/padded_text.hpp"

namespace puzzlemill {

/// Growable bytes that are never zero-filled and keep their memory when cleared.
class Buffer {
 public:
  /// Bytes beyond the capacity that may be read or scribbled on. simdjson needs 64.
  static constexpr std::size_t kSlack = 64;

  Buffer() { grow(0); }
  explicit Buffer(std::string_view text) : Buffer() { append(text); }

  [[nodiscard]] char* data() { return bytes_.get(); }
  [[nodiscard]] const char* data() const { return bytes_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] PaddedText view() const { return PaddedText::trust({data(), size_}); }

  void clear() { size_ = 0; }
  void truncate(std::size_t size) { size_ = size; }
  void drop_front(std::size_t count) {
    size_ -= count;
    std::memmove(data(), data() + count, size_);
  }

  /// Where up to `count` more bytes may be written; commit() says how far the writer got.
  char* room(std::size_t count) {
    if (capacity_ - size_ < count) [[unlikely]] {
      grow(count);
    }
    return data() + size_;
  }
  void commit(const char* end) { size_ = static_cast<std::size_t>(end - data()); }

  void append(std::string_view text) {
    if (text.empty()) return;
    std::memcpy(room(text.size()), text.data(), text.size());
    size_ += text.size();
  }
  void append(char byte) {
    *room(1) = byte;
    ++size_;
  }
  void append(std::uint64_t number);
  void append(std::uint32_t number) { append(std::uint64_t{number}); }

  /// Appends each of some texts, characters and unsigned numbers.
  template <class... Parts>
  void print(const Parts&... parts) {
    (append(parts), ...);
  }

  /// Appends text made as by fmt::format.
  template <class... Values>
  [[gnu::noinline]] void format(fmt::format_string<const Values&...> text,
                                const Values&... values) {
    fmt::memory_buffer formatted;
    fmt::format_to(fmt::appender(formatted), text, values...);
    append({formatted.data(), formatted.size()});
  }

 private:
  void grow(std::size_t count);

  std::unique_ptr<char[]> bytes_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace puzzlemill
