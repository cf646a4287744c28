#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <vector>

namespace puzzlemill {

/// Clears the lowest set bit, which must exist, and returns its place.
template <std::unsigned_integral Bits>
constexpr unsigned pop_lowest(Bits& bits) {
  const auto place = static_cast<unsigned>(
      sizeof bits > 4 ? __builtin_ctzll(bits) : __builtin_ctz(static_cast<unsigned>(bits)));
  bits &= static_cast<Bits>(bits - 1);
  return place;
}

/// Makes scratch at least so long. It never shrinks, so a steady workload stops writing zeros.
template <class T>
T* at_least(std::vector<T>& scratch, std::size_t size) {
  if (scratch.size() < size) [[unlikely]] {
    scratch.resize(size);
  }
  return scratch.data();
}

}  // namespace puzzlemill
