#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordsearch/model/shape.hpp"

namespace puzzlemill::test {

/// A word search of few letters, so that matches overlap. Cells and words are already folded.
struct RandomPuzzle {
  RandomPuzzle(std::size_t rows, std::size_t cols, const std::vector<std::string>& letters,
               std::uint64_t seed);

  /// It counts from 0. `options` are further members, each after a comma.
  [[nodiscard]] std::string job(std::string_view options, bool lists_words = true) const;

  /// What the matching rules give, the slow and obvious way.
  struct Expected {
    std::string places;
    std::string counts;  ///< The `words` of a result that counts.
    std::string leftover;
  };
  [[nodiscard]] Expected expected(bool wrap) const;

  wordsearch::Shape shape;
  std::vector<std::vector<std::string>> cells;
  std::vector<std::string> words;
  wordsearch::DirectionSet directions;
};

/// For a RapidCheck property.
RandomPuzzle any_puzzle(const std::vector<std::size_t>& long_sides,
                        const std::vector<std::size_t>& short_sides);

}  // namespace puzzlemill::test
