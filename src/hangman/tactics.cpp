#include "hangman/tactics.hpp"

#include <algorithm>
#include <bit>
#include "base/random.hpp"

namespace puzzlemill::hangman {
namespace {

/// n times log2(n), with 20 bits after the point.
std::uint64_t n_log_n(std::uint64_t n) {
  constexpr int kPoint = 31;
  std::uint64_t log = static_cast<std::uint64_t>(std::bit_width(n)) - 1;
  std::uint64_t mantissa = (n << kPoint) >> log;
  for (int bit = 0; bit < 20 && n > 1; ++bit) {
    mantissa = mantissa * mantissa >> kPoint;
    const std::uint64_t carry = mantissa >> (kPoint + 1);
    log = 2 * log + carry;
    mantissa >>= carry;
  }
  return n * log;
}

}  // namespace

void Tactics::look_at(const View& view) {
  for (const LetterId letter : guessed_) is_guessed_[letter] = 0;
  guessed_.clear();
  const auto note = [&](LetterId letter) {
    if (letter < kForeign && std::exchange(is_guessed_[letter], 1) == 0) guessed_.push_back(letter);
  };
  std::ranges::for_each(view.pattern, note);
  shown_count_ = guessed_.size();
  std::ranges::for_each(view.wrong, note);
  index_ = std::ranges::count(view.pattern, kForeign) == 0 ? lexicon_.index(view.pattern.size())
                                                           : nullptr;
}

std::uint64_t Tactics::places_of(LetterId letter, std::span<const LetterId> word) {
  std::uint64_t places = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (at % 64 == 0) places = mix(places);
    places ^= std::uint64_t{word[at] == letter} << (at % 64);
  }
  return places;
}

LetterId Tactics::next_in_usual_order() const {
  for (const LetterId letter : lexicon_.usual_order()) {
    if (is_guessed_[letter] == 0) return letter;
  }
  return kHidden;
}

void Tactics::count_letters(Words words) {
  for (const LetterId letter : counted_) counts_[letter] = 0;
  counted_.clear();
  for (const WordId word : words) {
    for (const LetterId letter : index_->letter_set(word)) {
      if (counts_[letter]++ == 0) counted_.push_back(letter);
    }
  }
}

LetterId Tactics::most_frequent(Words words) {
  count_letters(words);
  std::uint64_t best = 0;
  for (const LetterId letter : counted_)
    best = std::max(best, is_guessed_[letter] != 0 ? 0 : counts_[letter] << 32 | ~letter);
  return ~static_cast<LetterId>(best);
}

/// The letters still to be guessed, the most frequent first.
void Tactics::rank_letters(Words words) {
  count_letters(words);
  ranked_ = counted_;
  std::erase_if(ranked_, [&](LetterId letter) { return is_guessed_[letter] != 0; });
  std::ranges::sort(ranked_, {},
                    [&](LetterId letter) { return std::pair(~counts_[letter], letter); });
}

/// Calls `visit(is_hit, words)` for each group of words that answer a guess alike.
template <class Visit>
void Tactics::for_each_reply(Words words, LetterId guess, Visit visit) {
  // The replies are a stack, since `visit` may come here again. Indexes survive its growth.
  const std::size_t first = replies_.size();
  for (const WordId word : words) replies_.emplace_back(places_of(guess, index_->word(word)), word);
  const std::size_t end = replies_.size();
  const auto hits =
      std::partition(replies_.begin() + static_cast<std::ptrdiff_t>(first), replies_.end(),
                     [](const Reply& reply) { return reply.first == 0; });
  std::ranges::sort(hits, replies_.end(), {}, &Reply::first);
  for (std::size_t at = first; at < end;) {
    const std::uint64_t places = replies_[at].first;
    sorted_words_.clear();
    for (; at < end && replies_[at].first == places; ++at)
      sorted_words_.push_back(replies_[at].second);
    visit(places != 0, Words(sorted_words_));
  }
  replies_.resize(first);
}

LetterId Tactics::most_informative(Words words) {
  rank_letters(words);
  LetterId best = kHidden;
  std::uint64_t least = UINT64_MAX;
  for (const LetterId letter : ranked_) {
    std::uint64_t doubt = 0;
    for_each_reply(words, letter,
                   [&](bool /*is_hit*/, Words group) { doubt += n_log_n(group.size()); });
    if (doubt < least) least = doubt, best = letter;
  }
  return best;
}

/// How many of the words are won by guessing a letter, and then always the most frequent.
std::size_t Tactics::wins_after(LetterId guess, Words words, std::size_t lives) {
  std::size_t wins = 0;
  is_guessed_[guess] = 1;
  for_each_reply(words, guess, [&](bool is_hit, Words group) {
    const std::size_t left = is_hit ? lives : lives - 1;
    // Every miss rules out a word, so a few words are all won.
    if (group.size() <= left) {
      wins += group.size();
    } else if (left > 0) {
      wins += wins_after(most_frequent(group), group, left);
    }
  });
  is_guessed_[guess] = 0;
  return wins;
}

LetterId Tactics::most_winning(Words words, std::size_t lives) {
  constexpr std::size_t kLettersTried = 5;
  rank_letters(words);
  LetterId best = ranked_[0];
  std::size_t most = words.size() <= lives ? words.size() : 0;
  for (std::size_t rank = 0; rank < std::min(kLettersTried, ranked_.size()) && most < words.size();
       ++rank) {
    const std::size_t wins = wins_after(ranked_[rank], words, lives);
    if (wins > most) most = wins, best = ranked_[rank];
  }
  return best;
}

LetterId Tactics::most_plausible(const View& view) {
  constexpr std::size_t kMostPlaces = 64;
  constexpr std::size_t kMostLetters = 64;
  constexpr std::uint64_t kOne = 1 << 16;
  ranked_.clear();
  for (const LetterId letter : lexicon_.usual_order()) {
    if (is_guessed_[letter] == 0) ranked_.push_back(letter);
    if (ranked_.size() == kMostLetters) break;
  }
  if (ranked_.empty()) return kHidden;
  // First each letter's total, and then its weight at one place.
  weights_.assign(2 * ranked_.size(), 0);
  const auto totals = std::span(weights_).first(ranked_.size());
  const auto here = std::span(weights_).last(ranked_.size());
  const auto& pattern = view.pattern;
  for (std::size_t at = 0, places = 0; at < pattern.size() && places < kMostPlaces; ++at) {
    if (pattern[at] != kHidden) continue;
    ++places;
    const LetterId before = at == 0 ? kForeign : pattern[at - 1];
    const LetterId after = at + 1 == pattern.size() ? kForeign : pattern[at + 1];
    std::uint64_t sum = 1;
    for (std::size_t rank = 0; rank < ranked_.size(); ++rank) {
      const LetterId letter = ranked_[rank];
      const std::uint64_t all = lexicon_.pair_count(letter, kHidden);
      here[rank] = kOne * (lexicon_.pair_count(letter, after) + 1) / (all + kMostLetters) *
                   (lexicon_.pair_count(before, letter) + 1);
      sum += here[rank];
    }
    for (std::size_t rank = 0; rank < ranked_.size(); ++rank)
      totals[rank] += (kOne - totals[rank]) * (kOne * here[rank] / sum) / kOne;
  }
  return ranked_[static_cast<std::size_t>(std::ranges::max_element(totals) - totals.begin())];
}

}  // namespace puzzlemill::hangman
