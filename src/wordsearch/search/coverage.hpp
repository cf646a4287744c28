#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/model/match.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::wordsearch {

/// Marks the cells that matches cover, in time linear in the cells and the matches.
class Coverage {
 public:
  void restart(const Shape& shape);
  /// A match may wrap.
  void add(const Match& match);
  void finish();

  /// After finish(), 1 for each cell that is covered.
  [[nodiscard]] std::span<const std::uint8_t> cells() const { return covered_; }

 private:
  void put_off(const Match& match);

  Shape shape_;
  std::vector<std::uint8_t> covered_;
  /// Long matches that overlap would cost their lengths each. Once these marks are used up, a
  /// match only notes how far it reaches along its axis, and one sweep at the end marks them all.
  std::size_t marks_left_ = 0;
  std::array<std::vector<std::uint32_t>, 4> reach_;
};

}  // namespace puzzlemill::wordsearch
