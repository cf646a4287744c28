#include "base/random.hpp"

#include <random>

#include "base/limits.hpp"

namespace puzzlemill {

std::uint64_t fresh_seed() {
  thread_local Random seeds = [] {
    std::random_device device;
    return Random(std::uint64_t{device()} << 32 | device());
  }();
  return seeds.next() & limits::kLargestSeed;
}

}  // namespace puzzlemill
