#include "hangman/context_guesser.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlemill::hangman {
namespace {

/// What the chances so far are worth, in words of the dictionary.
constexpr float kWeightOfBelief = 8;
/// Keeps a chance from vanishing.
constexpr float kLeastChance = 1e-9F;

}  // namespace

void ContextGuesser::scale_to_one(Chances& chances) const {
  float sum = 0;
  for (std::size_t rank = 0; rank < letter_count_; ++rank) sum += chances[rank] *= is_open_[rank];
  const float factor = 1 / sum;
  for (std::size_t rank = 0; rank < letter_count_; ++rank)
    chances[rank] = chances[rank] * factor + kLeastChance;
}

/// Adds what the dictionary has in exactly this context.
void ContextGuesser::learn_from(std::span<const Known> known, Chances& chances) const {
  ContextCounts::Context context;
  for (const auto& [offset, rank] : known) context.add(offset, rank);
  for (const ContextCounts::Tally tally : counts_->letters_in(context)) {
    chances[tally % (1U << ContextCounts::kRankBits)] +=
        static_cast<float>(tally >> ContextCounts::kRankBits) / kWeightOfBelief;
  }
  scale_to_one(chances);
}

// A long context is rare in the dictionary. So the chances for a run of known places start from
// those without its first and without its last, as if these two were independent given the rest.
const ContextGuesser::Chances& ContextGuesser::chances_at(const View& view, std::size_t place) {
  std::array<Known, kNearPlaces> known{};
  std::size_t count = 0;
  for (const int side : {-1, 1}) {
    for (int offset = side; std::abs(offset) <= ContextCounts::kReach; offset += side) {
      const std::size_t at = place + static_cast<std::size_t>(offset);
      const LetterId letter = at < view.pattern.size() ? view.pattern[at] : kForeign;
      if (letter != kHidden) known[count++] = {offset, counts_->rank_of(letter)};
      if (letter == kForeign) break;
    }
    if (side < 0) std::reverse(known.begin(), known.begin() + static_cast<std::ptrdiff_t>(count));
  }
  for (std::size_t first = 1; first <= count; ++first) by_run_[first][first] = by_run_[0][0];
  for (std::size_t size = 1; size <= count; ++size) {
    for (std::size_t first = 0, end = size; end <= count; ++first, ++end) {
      Chances& chances = by_run_[first][end];
      const Chances& shared = by_run_[first + 1][size == 1 ? end : end - 1];
      for (std::size_t rank = 0; rank < letter_count_; ++rank)
        chances[rank] =
            by_run_[first][end - 1][rank] * by_run_[first + 1][end][rank] / shared[rank];
      scale_to_one(chances);
      if (size <= ContextCounts::kMostKnown)
        learn_from(std::span(known).subspan(first, size), chances);
    }
  }
  return by_run_[0][count];
}

LetterId ContextGuesser::guess(const ContextCounts& counts, const View& view) {
  constexpr std::size_t kMostPlaces = 64;
  counts_ = &counts;
  letter_count_ = counts.letters().size();
  is_open_.fill(1);
  for (const auto* guessed : {&view.pattern, &view.wrong}) {
    for (const LetterId letter : *guessed) {
      if (const auto rank = counts.rank_of(letter); rank < letter_count_) is_open_[rank] = 0;
    }
  }
  if (std::ranges::count(std::span(is_open_).first(letter_count_), 1.0F) == 0) return kHidden;
  by_run_[0][0] = is_open_;
  learn_from({}, by_run_[0][0]);

  Chances absent;
  absent.fill(1);
  for (std::size_t at = 0, places = 0; at < view.pattern.size() && places < kMostPlaces; ++at) {
    if (view.pattern[at] != kHidden) continue;
    ++places;
    const Chances& chances = chances_at(view, at);
    for (std::size_t rank = 0; rank < letter_count_; ++rank) absent[rank] *= 1 - chances[rank];
  }
  std::size_t best = letter_count_;
  for (std::size_t rank = 0; rank < letter_count_; ++rank) {
    if (is_open_[rank] != 0 && (best == letter_count_ || absent[rank] < absent[best])) best = rank;
  }
  return counts.letters()[best];
}

}  // namespace puzzlemill::hangman
