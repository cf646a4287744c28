#pragma once

#include <cstddef>
#include <cstdint>

/// Past one of these a job is `too_large`.
namespace puzzlemill::limits {

inline constexpr std::size_t kJobBytes = std::size_t{64} << 20;
inline constexpr std::size_t kNesting = 64;
inline constexpr std::size_t kCells = std::size_t{1} << 24;
inline constexpr std::size_t kWords = 1'000'000;
inline constexpr std::size_t kDefaultMatches = 1'000'000;
inline constexpr std::size_t kRefusals = 1'000;
/// Every guess looks at the whole word, and every frame repeats it.
inline constexpr std::size_t kPlayedWordBytes = 65'536;

// For a search for bent words, as StepBudget counts them.
inline constexpr std::int64_t kBentSteps = 100'000'000;
inline constexpr std::int64_t kBentStepsEarned = 10'000;
/// Of all the listed matches together.
inline constexpr std::size_t kPathCells = std::size_t{1} << 26;
inline constexpr std::size_t kMisses = 100;

// For a story from a grammar. Seeded stories rely on these, so they may never get smaller.
inline constexpr std::size_t kRuleDepth = 1'000;
inline constexpr std::size_t kStorySteps = 5'000'000;
inline constexpr std::size_t kStoryBytes = std::size_t{16} << 20;
inline constexpr std::size_t kLabels = 1'000'000;

/// The largest seed or index: 2^53 - 1, which jq and JavaScript still keep exactly.
inline constexpr std::uint64_t kLargestSeed = (std::uint64_t{1} << 53) - 1;

}  // namespace puzzlemill::limits
