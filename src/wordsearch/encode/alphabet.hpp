#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/encode/letter.hpp"

namespace puzzlemill::wordsearch {

/// Gives folded characters one-byte codes, so that every script runs on the same kernels.
class Alphabet {
 public:
  /// A character's code, or kHole if it has none.
  [[nodiscard]] Letter code_of(char32_t character) const {
    return character < codes_.size() ? codes_[character] : kHole;
  }

  /// The same, but gives out a code if it must. kHole means that none is left.
  Letter learn(char32_t character) {
    const Letter known = code_of(character);
    if (known != kHole || learned_.size() == kCodes - kAscii) return known;
    if (character >= codes_.size()) codes_.resize(character + kCodes, kHole);
    codes_[character] = static_cast<Letter>(kAscii + learned_.size());
    learned_.push_back(character);
    return codes_[character];
  }

  /// Takes back the codes that were given out.
  void clear() {
    for (const char32_t character : learned_) codes_[character] = kHole;
    learned_.clear();
  }

 private:
  static constexpr std::size_t kAscii = 128;
  static constexpr std::size_t kCodes = 256;

  std::vector<Letter> codes_ = [] {
    std::vector<Letter> ascii(kAscii);
    std::generate(ascii.begin(), ascii.end(), [next = Letter{0}]() mutable { return next++; });
    return ascii;
  }();
  std::vector<char32_t> learned_;
};

}  // namespace puzzlemill::wordsearch
