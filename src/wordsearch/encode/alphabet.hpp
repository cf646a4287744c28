#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/encode/letter.hpp"

namespace puzzlemill::wordsearch {

/// Gives each of a dictionary's folded characters a one-byte code of its own.
class Alphabet {
 public:
  /// A character's code, or kHole if it has none.
  [[nodiscard]] Letter code_of(char32_t character) const {
    return character < codes_.size() ? codes_[character] : kHole;
  }

  /// The same, but gives out a code if it must. kHole means that none is left.
  Letter learn(char32_t character) {
    const Letter known = code_of(character);
    if (known != kHole || used_ == kCodes) return known;
    if (character >= codes_.size()) codes_.resize(character + kCodes, kHole);
    codes_[character] = static_cast<Letter>(used_++);
    return codes_[character];
  }

 private:
  static constexpr std::size_t kAscii = 128;
  static constexpr std::size_t kCodes = 256;

  std::vector<Letter> codes_ = [] {
    std::vector<Letter> ascii(kAscii);
    std::generate(ascii.begin(), ascii.end(), [next = Letter{0}]() mutable { return next++; });
    return ascii;
  }();
  std::size_t used_ = kAscii;
};

}  // namespace puzzlemill::wordsearch
