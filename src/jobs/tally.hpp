#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "story/corpus/text_tally.hpp"
#include "wordsearch/model/grade.hpp"
#include "wordsearch/model/measures.hpp"

namespace puzzlemill::jobs {

/// The measures of some word searches together.
struct MeasureTally {
  void add(const wordsearch::Measures& measures);
  void add(const MeasureTally& later);

  /// How many puzzles have the fingerprint of another that is not counted. It sorts them.
  std::uint64_t count_duplicates();

  decltype(wordsearch::Measures::by_direction) matches_by_direction{};
  decltype(wordsearch::Measures::by_length) words_by_length{};
  std::array<std::uint64_t, 10> puzzles_by_cover{};  ///< In tenths of their cells.
  std::deque<wordsearch::Fingerprint> fingerprints;  ///< A vector would need room for two copies.
};

/// What became of some jobs.
struct Tally {
  static constexpr std::size_t kMostKinds = 16;
  static constexpr std::size_t kMostPlayers = 8;
  static constexpr std::size_t kFailuresKept = 5;

  /// Adds the jobs that came after these.
  void add(const Tally& later);
  void count_verdicts(std::span<const std::uint8_t> verdicts);
  void count_grade(const wordsearch::Grade& grade);
  [[nodiscard]] story::TextTally all_texts() const;

  std::uint64_t jobs = 0;
  std::uint64_t failed = 0;
  std::uint64_t only_checked = 0;                   ///< Jobs whose result nobody needed.
  std::array<std::uint64_t, kMostKinds> by_kind{};  ///< In the order of kinds().
  std::array<std::uint64_t, kCodeNames.size()> by_code{};
  std::uint64_t puzzles_with_missing = 0;
  std::uint64_t puzzles_with_repeated = 0;
  std::uint64_t puzzles_with_wrong_answer = 0;
  std::uint64_t answers = 0;
  std::uint64_t wrong_answers = 0;
  std::optional<MeasureTally> measures;
  std::uint64_t graded = 0;
  std::uint64_t graded_without_response = 0;
  std::uint64_t graded_without_claims = 0;
  std::uint64_t sum_of_scores = 0;  ///< In millionths.
  std::array<std::uint64_t, wordsearch::kVerdictNames.size()> claims_by_verdict{};
  std::uint64_t puzzles_mended = 0;
  std::uint64_t cells_changed = 0;
  std::array<std::uint64_t, kMostPlayers> games_by_player{};
  std::array<std::uint64_t, kMostPlayers> wins_by_player{};
  std::vector<story::TextTally> texts;  ///< By split, for a corpus that is split or has statistics.
  std::uint64_t input_digest = 0;  ///< The sum of a hash of each job, if a run keeps checkpoints.
  std::vector<std::string> first_failures;  ///< As `FILE:LINE: code: cause`.
};

}  // namespace puzzlemill::jobs
