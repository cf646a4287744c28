#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordsearch/encode/letter.hpp"

namespace puzzlemill::wordsearch {

/// Gives each of some words' folded characters a one-byte code of its own.
class Alphabet {
 public:
  /// A character's code, or kHole if it has none.
  [[nodiscard]] Letter code_of(char32_t character) const {
    return character < codes_.size() ? codes_[character] : kHole;
  }

  /// The same, but gives out a code if it must. kHole means that none is left.
  Letter learn(char32_t character) {
    const Letter known = code_of(character);
    if (known != kHole || kAscii + learnt_.size() == kCodes) return known;
    if (character >= codes_.size()) codes_.resize(character + kCodes, kHole);
    codes_[character] = static_cast<Letter>(kAscii + learnt_.size());
    learnt_.push_back(character);
    return codes_[character];
  }

  /// Leaves only ASCII, which is its own code.
  void forget() {
    for (const char32_t character : learnt_) codes_[character] = kHole;
    learnt_.clear();
  }

 private:
  static constexpr std::size_t kAscii = 128;
  static constexpr std::size_t kCodes = 256;

  std::vector<Letter> codes_ = [] {
    std::vector<Letter> ascii(kAscii);
    std::generate(ascii.begin(), ascii.end(), [next = Letter{0}]() mutable { return next++; });
    return ascii;
  }();
  std::vector<char32_t> learnt_;
};

}  // namespace puzzlemill::wordsearch
