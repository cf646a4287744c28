#include "hangman/context_counts.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace puzzlemill::hangman {
namespace {

/// std::sort would take most of the time that a player needs to start.
void radix_sort(std::vector<std::uint32_t>& keys, int bits) {
  constexpr int kDigitBits = 10;
  std::vector<std::uint32_t> dealt(keys.size());
  for (int shift = 0; shift < bits; shift += kDigitBits) {
    std::array<std::size_t, 1 << kDigitBits> places{};
    for (const std::uint32_t key : keys) ++places[(key >> shift) % places.size()];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
    for (const std::uint32_t key : keys) dealt[places[(key >> shift) % places.size()]++] = key;
    keys.swap(dealt);
  }
}

}  // namespace

ContextCounts::ContextCounts(std::span<const LetterId> usual_order)
    : ranks_(usual_order.size(), kOther), text_(kReach, kEdge) {
  for (Rank rank = 0; rank < kOther && rank < usual_order.size(); ++rank) {
    letters_.push_back(usual_order[rank]);
    ranks_[usual_order[rank]] = rank;
  }
}

void ContextCounts::add_word(std::span<const LetterId> word) {
  for (const LetterId letter : word) text_.push_back(ranks_[letter]);
  text_.insert(text_.end(), kReach, kEdge);
}

void ContextCounts::count(unsigned places, Table& table) const {
  std::vector<int> offsets;
  for (int place = 0; place < 2 * kReach; ++place) {
    if ((places >> place & 1) != 0) offsets.push_back(place - kReach + (place >= kReach ? 1 : 0));
  }
  std::vector<std::uint32_t> keys;
  keys.reserve(text_.size());
  for (const Rank& letter : text_) {
    if (letter >= kOther) continue;
    std::uint32_t key = 0;
    for (const int offset : offsets) key = key << kRankBits | (&letter)[offset];
    keys.push_back(key << kRankBits | letter);
  }
  radix_sort(keys, kRankBits * (std::popcount(places) + 1));
  constexpr Tally kOnce = 1 << kRankBits;
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (at == 0 || keys[at] >> kRankBits != table.contexts.back()) {
      table.contexts.push_back(keys[at] >> kRankBits);
      table.starts.push_back(static_cast<std::uint32_t>(table.tallies.size()));
    }
    if (at == 0 || keys[at] != keys[at - 1]) table.tallies.push_back(keys[at] % kOnce);
    table.tallies.back() += kOnce;
  }
  table.starts.push_back(static_cast<std::uint32_t>(table.tallies.size()));
}

std::span<const ContextCounts::Tally> ContextCounts::letters_in(Context context) const {
  Table& table = tables_[context.places];
  std::call_once(once_[context.places], [&] { count(context.places, table); });
  const auto found = std::ranges::lower_bound(table.contexts, context.ranks);
  if (found == table.contexts.end() || *found != context.ranks) return {};
  const std::uint32_t* const start = table.starts.data() + (found - table.contexts.begin());
  return {table.tallies.data() + start[0], table.tallies.data() + start[1]};
}

}  // namespace puzzlemill::hangman
