#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "hangman/view.hpp"

namespace puzzlemill::hangman {

/// How often each letter of a dictionary stands where certain others are at certain distances. All
/// threads share one.
class ContextCounts {
 public:
  /// A letter's place in the usual order.
  using Rank = std::uint8_t;
  static constexpr int kRankBits = 6;
  /// Rarer letters all have this rank.
  static constexpr Rank kOther = 62;
  /// The place just before a word and just after it.
  static constexpr Rank kEdge = 63;

  /// How far a context looks to each side, and how many of those places it may have.
  static constexpr int kReach = 4;
  static constexpr int kMostKnown = 4;

  /// Some places near a letter, and what stands in them.
  struct Context {
    /// The offsets must rise from call to call.
    void add(int offset, Rank rank) {
      places |= 1U << (offset + kReach - (offset > 0 ? 1 : 0));
      ranks = ranks << kRankBits | rank;
    }

    unsigned places = 0;
    std::uint32_t ranks = 0;
  };
  /// A count, and then kRankBits for a letter.
  using Tally = std::uint32_t;

  explicit ContextCounts(std::span<const LetterId> usual_order);
  void add_word(std::span<const LetterId> word);

  /// The letters that have a rank of their own, in its order.
  [[nodiscard]] std::span<const LetterId> letters() const { return letters_; }
  /// What is no letter, such as a space, is an edge.
  [[nodiscard]] Rank rank_of(LetterId letter) const {
    return letter < ranks_.size() ? ranks_[letter] : kEdge;
  }

  /// The letters that stand in a context. The table for its places is made on first use.
  [[nodiscard]] std::span<const Tally> letters_in(Context context) const;

 private:
  struct Table {
    std::vector<std::uint32_t> contexts;  ///< Their ranks, sorted.
    std::vector<std::uint32_t> starts;    ///< In `tallies` for each of those, and the end.
    std::vector<Tally> tallies;
  };

  void count(unsigned places, Table& table) const;

  std::vector<LetterId> letters_;
  std::vector<Rank> ranks_;
  std::vector<Rank> text_;  ///< The words, with kReach edges around each.
  mutable std::array<std::once_flag, 1 << 2 * kReach> once_;
  mutable std::array<Table, 1 << 2 * kReach> tables_;
};

}  // namespace puzzlemill::hangman
