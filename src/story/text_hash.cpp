#include "story/text_hash.hpp"

#include <xxhash.h>

namespace puzzlemill::story {

std::uint64_t hash_of(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

WideHash wide_hash_of(std::string_view text) {
  const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
  return {hash.low64, hash.high64};
}

}  // namespace puzzlemill::story
