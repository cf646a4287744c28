#include "base/buffer.hpp"

#include <algorithm>

#include "base/pen.hpp"

namespace puzzlemill {

void Buffer::append(std::uint64_t number) {
  Pen pen(room(Pen::kLongestNumber));
  pen.number(number);
  commit(pen.at());
}

void Buffer::grow(std::size_t count) {
  constexpr std::size_t kSmallest = 64;
  const std::size_t capacity = std::max({kSmallest, 2 * capacity_, size_ + count});
  auto bytes = std::make_unique_for_overwrite<char[]>(capacity + kSlack);
  if (size_ > 0) std::memcpy(bytes.get(), data(), size_);
  bytes_ = std::move(bytes);
  capacity_ = capacity;
}

}  // namespace puzzlemill
