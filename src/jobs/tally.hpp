#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/problem.hpp"

namespace puzzlemill::jobs {

/// What became of some jobs.
struct Tally {
  static constexpr std::size_t kMostKinds = 16;
  static constexpr std::size_t kMostPlayers = 4;
  static constexpr std::size_t kFailuresKept = 5;

  /// Adds the jobs that came after these.
  void add(const Tally& later);

  std::uint64_t jobs = 0;
  std::uint64_t failed = 0;
  std::uint64_t only_checked = 0;                   ///< Jobs whose result nobody needed.
  std::array<std::uint64_t, kMostKinds> by_kind{};  ///< In the order of kinds().
  std::array<std::uint64_t, kCodeNames.size()> by_code{};
  std::uint64_t puzzles_with_missing = 0;
  std::uint64_t puzzles_with_repeated = 0;
  std::array<std::uint64_t, kMostPlayers> games_by_player{};
  std::array<std::uint64_t, kMostPlayers> wins_by_player{};
  std::uint64_t input_digest = 0;  ///< The sum of a hash of each job, if a run keeps checkpoints.
  std::vector<std::string> first_failures;  ///< As `FILE:LINE: code: cause`.
};

}  // namespace puzzlemill::jobs
