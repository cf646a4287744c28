#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "lab/trial.hpp"
#include "wordsearch/strategies/simd_target.hpp"

namespace puzzlemill::lab {

/// The processor's name, or "unknown CPU".
std::string cpu_name();

/// The result of a trial, in three forms.
struct Scoreboard {
  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string ndjson() const;
  [[nodiscard]] std::string svg() const;

  std::span<const Standing> standings;
  std::size_t jobs;
  std::string cpu = cpu_name();
  std::string simd = std::string(wordsearch::simd_target());
};

}  // namespace puzzlemill::lab
