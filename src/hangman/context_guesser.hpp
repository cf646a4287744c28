#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "hangman/context_counts.hpp"

namespace puzzlemill::hangman {

/// Guesses from the letters near each hidden place, with no need for the word to be known.
///
/// It only adds, multiplies and divides, which IEEE 754 has every CPU do alike, so long as the
/// compiler fuses none of those.
class ContextGuesser {
 public:
  /// The letter most likely to be in some hidden place, or kHidden if it knows no more.
  LetterId guess(const ContextCounts& counts, const View& view);

 private:
  /// By rank.
  using Chances = std::array<float, ContextCounts::kOther>;
  struct Known {
    int offset;
    ContextCounts::Rank rank;
  };
  static constexpr std::size_t kNearPlaces = 2 * ContextCounts::kReach;

  void learn_from(std::span<const Known> known, Chances& chances) const;
  void scale_to_one(Chances& chances) const;
  const Chances& chances_at(const View& view, std::size_t place);

  const ContextCounts* counts_ = nullptr;
  std::size_t letter_count_ = 0;
  Chances is_open_{};  ///< 1 for a letter that is not guessed yet.
  /// By the first and the end of a run of the known places near a hidden one.
  std::array<std::array<Chances, kNearPlaces + 1>, kNearPlaces + 1> by_run_{};
};

}  // namespace puzzlemill::hangman
