#pragma once

#include <optional>
#include <string_view>

#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch {

/// The direction of a step of -1, 0 or 1 down and to the right.
constexpr std::optional<Direction> direction_of_step(std::int64_t down, std::int64_t right) {
  for (const Direction direction : kDirections) {
    if (kDown[direction] == down && kRight[direction] == right) return direction;
  }
  return std::nullopt;
}

/// A direction as people and other programs write it, such as "SE", "south-east", "across",
/// "diagonalUp", "right to left" or an arrow. Every word of the text must be understood.
std::optional<Direction> direction_described(std::string_view text);

}  // namespace puzzlemill::wordsearch
