#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch {

/// A word's place in its list.
using WordIndex = std::uint32_t;

struct Match {
  Match() = default;
  Match(WordIndex word, Cell start, Direction direction, std::size_t cells)
      : order(std::uint64_t{word} << 32 | static_cast<std::uint64_t>(start) << 3 | direction),
        length(static_cast<std::uint32_t>(cells)) {}

  [[nodiscard]] WordIndex word() const { return static_cast<WordIndex>(order >> 32); }
  [[nodiscard]] std::uint32_t start() const { return static_cast<std::uint32_t>(order) >> 3; }
  [[nodiscard]] Direction direction() const { return static_cast<Direction>(order & 7); }

  /// Word, start and direction, packed so that sorting gives the order of the results.
  std::uint64_t order = 0;
  std::uint32_t length = 0;
};

/// The numbers of a bent match's cells, in order.
using Path = std::span<const std::uint32_t>;

/// What was found of one word.
struct Entry {
  WordIndex word;
  std::uint32_t first_match;
  std::uint64_t count;
};

}  // namespace puzzlemill::wordsearch
