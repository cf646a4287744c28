// Highway includes this once for each SIMD target, so its guard toggles.
#if defined(PUZZLEMILL_MASKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef PUZZLEMILL_MASKS_INL
#undef PUZZLEMILL_MASKS_INL
#else
#define PUZZLEMILL_MASKS_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace puzzlemill::wordsearch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A bit for each lane of a mask of up to 64 lanes.
template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// A bit for each of 64 cells that has all of `bits` as `value` has them.
HWY_INLINE std::uint64_t cells_with(const std::uint8_t* cells, std::uint8_t bits,
                                    std::uint8_t value) {
  const hn::CappedTag<std::uint8_t, 64> tag;
  std::uint64_t found = 0;
  for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
    const auto looked_at = hn::And(hn::LoadU(tag, cells + at), hn::Set(tag, bits));
    found |= bits_of(tag, hn::Eq(looked_at, hn::Set(tag, value))) << at;
  }
  return found;
}

/// Appends `first + 8 * n` for each bit n that is set, and may scribble on a few more numbers. It
/// writes `AtOnce` at a time, needed or not, so that the loop's exit is predictable.
template <int AtOnce>
HWY_INLINE std::uint32_t* append_places(std::uint64_t bits, std::uint32_t first,
                                        std::uint32_t* to) {
  std::uint32_t* const end = to + std::popcount(bits);
  do {
#pragma GCC unroll 8
    for (int times = 0; times < AtOnce; ++times, bits &= bits - 1)
      *to++ = first + 8 * static_cast<std::uint32_t>(__builtin_ctzll(bits | 1ULL << 63));
  } while (bits != 0);
  return end;
}

}  // namespace puzzlemill::wordsearch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
