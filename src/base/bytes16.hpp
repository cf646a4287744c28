#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Sixteen bytes in a register, through the compiler's vector types. Every 64-bit CPU has such
// registers, so short strings need no run-time dispatch.
namespace puzzlemill {

static_assert(std::endian::native == std::endian::little);

using Bytes16 = std::uint8_t __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

template <class T>
T load(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
void store(void* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

/// A comparison's result as bytes: all ones where it held.
template <class Comparison>
Bytes16 where(Comparison comparison) {
  return std::bit_cast<Bytes16>(comparison);
}

/// All ones in the first `count` bytes, for a count up to 16.
inline Bytes16 first_bytes(std::size_t count) {
  alignas(32) static constexpr std::array<std::uint8_t, 32> kWindow = {
      255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
  return load<Bytes16>(&kWindow[16 - count]);
}

inline bool any(Bytes16 bytes) {
  const auto halves = std::bit_cast<Halves>(bytes);
  return (halves[0] | halves[1]) != 0;
}

/// The place of the first byte that is not zero, or 16.
inline std::size_t first_set(Bytes16 bytes) {
  const auto halves = std::bit_cast<Halves>(bytes);
  const int bit = halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1]);
  return static_cast<std::size_t>(bit) / 8;
}

/// All ones where a byte is none of A-Z and a-z. Letters are moved to the lowest signed values,
/// since SSE2 compares only those.
inline Bytes16 non_letters(Bytes16 bytes) {
  using Signed = std::int8_t __attribute__((vector_size(16)));
  return where(std::bit_cast<Signed>((bytes | 0x20) + (128 - 'a')) > -128 + 25);
}

}  // namespace puzzlemill
