#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "timing/comparison.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::formats {

/// The processor's name, or "unknown CPU".
std::string cpu_name();

/// The result of a comparison, in three forms.
struct TimingReport {
  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string ndjson() const;
  [[nodiscard]] std::string svg() const;

  std::span<const timing::Timing> timings;
  std::size_t jobs;
  std::string cpu = cpu_name();
  std::string simd = std::string(wordsearch::simd_target());
};

}  // namespace puzzlemill::formats
