#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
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
inline const std::uint8_t* first_bytes_in_memory(std::size_t count) {
  alignas(32) static constexpr std::array<std::uint8_t, 32> kWindow = {
      255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
  return &kWindow[16 - count];
}
inline Bytes16 first_bytes(std::size_t count) {
  return load<Bytes16>(first_bytes_in_memory(count));
}

inline bool any(Bytes16 bytes) {
  const auto halves = std::bit_cast<Halves>(bytes);
  return (halves[0] | halves[1]) != 0;
}

/// A bit for each byte of a comparison's result.
inline unsigned bits_where(Bytes16 comparison) {
#ifdef __SSE2__
  return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(comparison)));
#else
  // The product gathers one bit of each byte in the top byte.
  const auto gather = [](std::uint64_t half) {
    return (half & 0x8040201008040201) * 0x0101010101010101 >> 56;
  };
  const auto halves = std::bit_cast<Halves>(comparison);
  return static_cast<unsigned>(gather(halves[0]) | gather(halves[1]) << 8);
#endif
}

using Quarters = std::int32_t __attribute__((vector_size(16)));

/// Sixteen numbers from 0 as bytes, with 255 for any that is larger.
inline Bytes16 narrowed(const std::array<Quarters, 4>& numbers) {
#ifdef __SSE2__
  const auto pair = [&](std::size_t first) {
    return _mm_packs_epi32(std::bit_cast<__m128i>(numbers[first]),
                           std::bit_cast<__m128i>(numbers[first + 1]));
  };
  return std::bit_cast<Bytes16>(_mm_packus_epi16(pair(0), pair(2)));
#else
  Bytes16 bytes{};
  for (std::size_t at = 0; at < 16; ++at)
    bytes[at] = static_cast<std::uint8_t>(std::min(numbers[at / 4][at % 4], 255));
  return bytes;
#endif
}

/// How many bytes come before the first where a comparison held, or 16.
inline std::size_t count_before(Bytes16 comparison) {
  return static_cast<unsigned>(__builtin_ctz(bits_where(comparison) | 0x10000));
}

/// How many bytes come before the first where it did not.
inline unsigned count_while(Bytes16 comparison) {
  return static_cast<unsigned>(__builtin_ctz(~bits_where(comparison)));
}

/// All ones where a byte is one of A-Z and a-z. Letters are moved to the highest signed values,
/// since SSE2 compares only those.
inline Bytes16 letters_in(Bytes16 bytes) {
  using Signed = std::int8_t __attribute__((vector_size(16)));
  return where(std::bit_cast<Signed>((bytes | 0x20) + (127 - 'z')) > 127 - 26);
}

}  // namespace puzzlemill
