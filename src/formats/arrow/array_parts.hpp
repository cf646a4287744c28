#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/bytes16.hpp"
#include "formats/arrow/abi.hpp"

namespace puzzlemill::arrow {

/// What an array that is handed out is made of.
struct ArrayParts {
  /// A consumer may release the array, or any of its children, on any thread.
  Owned<Array> exported(std::int64_t length, std::int64_t null_count, std::int64_t offset = 0) &&;

  std::vector<const void*> buffers = {};
  std::vector<Owned<Array>> children = {};
  Owned<Array> dictionary = {};
  std::vector<std::shared_ptr<const void>> memory = {};  ///< What the buffers lie in.
  std::vector<Array*> child_pointers = {};
};

/// Asks for the memory of some later rows, a little past `at`. A row touches more buffers than the
/// processor follows by itself.
template <int Lines = 3>
void prefetch_after(const char* at) {
  constexpr int kLine = 64;
  for (int line = Lines; line < 2 * Lines; ++line) __builtin_prefetch(at + kLine * (line + 1));
}

inline bool bit_at(const void* bits, std::int64_t place) {
  return (static_cast<const std::uint8_t*>(bits)[place / 8] >> place % 8 & 1) != 0;
}

inline const char* bytes_of(const Array& array, std::int64_t buffer) {
  return static_cast<const char*>(array.buffers[buffer]);
}

inline bool may_have_nulls(const Array& array) {
  return array.null_count != 0 && array.n_buffers > 0 && array.buffers[0] != nullptr;
}

inline std::int64_t offset_at(const char* offsets, std::size_t width, std::int64_t place) {
  return width == 4 ? load<std::int32_t>(offsets + 4 * place)
                    : load<std::int64_t>(offsets + 8 * place);
}

/// A view holds a short text itself, and for a long one its buffer and its offset there.
class TextView {
 public:
  static constexpr std::int64_t kBytes = 16;

  TextView(const char* view, const Array& array)
      : text(view + 4, load<std::uint32_t>(view)), view_(view), array_(array) {
    if (!is_inline()) text = {bytes_of(array, 2 + buffer()) + start(), text.size()};
  }

  [[nodiscard]] bool is_inline() const { return text.size() <= 12; }
  /// In the buffer of a long text.
  [[nodiscard]] std::int64_t bytes_after() const {
    return offset_at(bytes_of(array_, array_.n_buffers - 1), 8, buffer()) - start() -
           std::ssize(text);
  }

  std::string_view text;

 private:
  [[nodiscard]] std::int32_t buffer() const { return load<std::int32_t>(view_ + 8); }
  [[nodiscard]] std::int32_t start() const { return load<std::int32_t>(view_ + 12); }

  const char* view_;
  const Array& array_;
};

}  // namespace puzzlemill::arrow
