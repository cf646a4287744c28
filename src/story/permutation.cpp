#include "story/permutation.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlemill::story {

// A Feistel network permutes the numbers of so many bits. Applying it again until the result is in
// range permutes the range.
Choices::Choices(std::uint64_t seed, std::uint64_t index, std::uint64_t series) : number_(index) {
  Random random(seed);
  std::array<std::uint64_t, 6> keys{};
  for (std::uint64_t& key : keys) key = random.next();
  hash_ = random.next();

  const int bits = std::max(6, static_cast<int>(std::bit_width(series - 1)));
  const int low_bits = bits / 2;
  const int high_bits = bits - low_bits;
  do {
    std::uint64_t high = number_ >> low_bits;
    std::uint64_t low = number_ - (high << low_bits);
    for (std::size_t round = 0; round < keys.size(); round += 2) {
      high ^= mix(low + keys[round]) >> (64 - high_bits);
      low ^= mix(high + keys[round + 1]) >> (64 - low_bits);
    }
    number_ = high << low_bits | low;
  } while (number_ >= series);
}

}  // namespace puzzlemill::story
