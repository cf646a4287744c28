#pragma once

#include <cstdint>

// Seeded stories and puzzles are made of these numbers, so none of this arithmetic may ever change.
// It is ours because the standard distributions differ between libraries.
namespace puzzlemill {

/// Stafford's 13th mixer: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

/// 2^64 over the golden ratio: an odd step that spreads consecutive numbers far apart.
inline constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

/// Scales uniform bits down to [0, bound), with a bias below bound / 2^64.
constexpr std::uint64_t scale(std::uint64_t bits, std::uint64_t bound) {
  __extension__ using Wide = unsigned __int128;
  return static_cast<std::uint64_t>((Wide{bits} * bound) >> 64);
}

/// SplitMix64.
class Random {
 public:
  /// Each (seed, stream) pair has its own unrelated sequence.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + kGoldenStep) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += kGoldenStep); }
  constexpr std::uint32_t below(std::uint64_t bound) {
    return static_cast<std::uint32_t>(scale(next(), bound));
  }

 private:
  std::uint64_t state_;
};

/// An unpredictable seed, at most limits::kLargestSeed.
std::uint64_t fresh_seed();

}  // namespace puzzlemill
