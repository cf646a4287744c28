#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/random.hpp"

// Word searches in the benchmarks' own terms, which owe nothing to the program's.
namespace puzzlemill::bench {

/// Down and right, for E, SE, S and so on.
inline constexpr std::array<std::array<int, 2>, 8> kSteps = {
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

/// A cell or a word, both as a job has it and as it is compared. A hole is compared as nothing.
struct Text {
  std::string written;
  std::string folded;
};

using Words = std::vector<Text>;

struct Sample {
  std::vector<std::vector<Text>> rows;
  Words words;
};

enum class Script : std::uint8_t { kEnglish, kCyrillic, kGerman, kQu, kHindi, kChinese };
enum class Rows : std::uint8_t { kTouching, kSpaced, kCommas, kArrays, kFlat };
enum class Extra : std::uint8_t {
  kNone,
  kHoles,
  kPhrases,
  kCount,
  kLeftover,
  kAnswers,
  kWrap,
  kKept,
  kMeasures
};

/// Square puzzles of random letters, with English words laid in them.
struct Recipe {
  int side = 15;
  std::size_t words = 20;
  /// With a length or another alphabet, and once no more fit, words are read off the grid instead.
  std::size_t length = 0;
  std::size_t alphabet = 26;
  std::size_t dictionary = 0;  ///< If there is one, so many English words are sought and no list.
  Script script = Script::kEnglish;
  Rows rows = Rows::kTouching;
  Extra extra = Extra::kNone;
};

inline constexpr std::size_t kWholeDictionary = ~std::size_t{0};

Sample make_sample(const Recipe& recipe, Random& random);
Words dictionary_of(const Recipe& recipe);

}  // namespace puzzlemill::bench
