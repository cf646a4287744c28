#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/encode/board.hpp"

namespace puzzlemill::wordsearch {

/// A list of numbers for each letter, all in one array.
class LetterLists {
 public:
  /// `for_each(add)` calls `add(letter, number)` for every item. It is called twice.
  template <class ForEach>
  void build(ForEach for_each) {
    starts_.fill(0);
    for_each([&](Letter letter, std::uint32_t) { ++starts_[letter]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::uint32_t* numbers = at_least(numbers_, starts_.back());
    for_each([&](Letter letter, std::uint32_t number) { numbers[--starts_[letter]] = number; });
  }

  [[nodiscard]] std::span<const std::uint32_t> operator[](Letter letter) const {
    return std::span(numbers_).subspan(starts_[letter], starts_[letter + 1] - starts_[letter]);
  }

 private:
  std::array<std::uint32_t, 257> starts_{};
  std::vector<std::uint32_t> numbers_;
};

}  // namespace puzzlemill::wordsearch
