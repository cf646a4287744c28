#pragma once

#include <cstdint>
#include <string_view>

// Splits and --unique rest on these hashes, so they may never change.
namespace puzzlemill::story {

struct WideHash {
  bool operator==(const WideHash&) const = default;

  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

/// XXH3, of 64 and of 128 bits.
std::uint64_t hash_of(std::string_view text);
WideHash wide_hash_of(std::string_view text);

}  // namespace puzzlemill::story
