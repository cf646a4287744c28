#include "wordsearch/search/matches.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/bits.hpp"
#include "base/limits.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kFirstRoom = 1024;
constexpr auto kInOrder = [](const Match& a, const Match& b) { return a.order < b.order; };

void insertion_sort(std::span<Match> matches) {
  for (std::size_t next = 1; next < matches.size(); ++next) {
    const Match moving = matches[next];
    std::size_t to = next;
    for (; to > 0 && kInOrder(moving, matches[to - 1]); --to) matches[to] = matches[to - 1];
    matches[to] = moving;
  }
}

}  // namespace

void Matches::restart() {
  for (const WordIndex word : counted_) counts_[word] = 0;
  counted_.clear();
  if (wanted_.counts_only) at_least(counts_, word_count_);
  if (wanted_.coverage) {
    covered_.assign(static_cast<std::size_t>(shape_.size()), 0);
    last_covered_ = {};
  }
  over_limit_ = false;
  size_ = 0;
  room_ = wanted_.counts_only ? kFirstRoom : std::min(kFirstRoom, wanted_.limit);
  at_least(list_, kFirstRoom);
}

void Matches::add_count(WordIndex word, std::uint64_t count) {
  if (count == 0) return;
  if (counts_[word] == 0) counted_.push_back(word);
  counts_[word] += count;
}

void Matches::make_room() {
  if (wanted_.counts_only) {
    cover_listed();
    count_listed();
  } else if (size_ >= wanted_.limit) {
    over_limit_ = true;
    size_ = 0;
    room_ = kFirstRoom;
  } else {
    room_ = std::min(2 * room_, wanted_.limit);
    at_least(list_, room_);
  }
}

void Matches::cover_listed() {
  if (!wanted_.coverage) return;
  for (const Match& match : std::span(list_).first(size_)) cover(match);
}

// Long matches that overlap come from an automaton, in order along their line. Going backwards and
// leaping over the stretch just covered keeps that linear.
void Matches::cover(const Match& match) {
  const Direction back = opposite(match.direction());
  const auto moved = [&](Square from, int steps) {
    const Square to = from.moved(back, steps);
    return shape_.contains(to) ? to : shape_.wrapped(to);
  };
  const auto length = static_cast<int>(match.length);
  Stretch& last = last_covered_[match.direction()];
  Stretch stretch = {moved(shape_.square(match.start()), 1 - length), 0};
  for (Square at = stretch.end; stretch.length < length;) {
    const int steps = at == last.end && last.length > 0 ? last.length : 1;
    covered_[static_cast<std::size_t>(shape_.cell(at))] = 1;
    stretch.length += steps;
    at = moved(at, steps);
  }
  last = {stretch.end, std::min(stretch.length, static_cast<int>(limits::kCells))};
}

void Matches::count_listed() {
  for (const Match& match : std::span(list_).first(size_)) add_count(match.word(), 1);
  size_ = 0;
}

// Deals the matches into about one bucket each by their word. Comparison sorts mispredict a branch
// for every other comparison, which would cost more than the search did.
void Matches::sort_listed() {
  const std::span<const Match> listed(list_.data(), size_);
  if (std::is_sorted(listed.begin(), listed.end(), kInOrder)) return;
  const auto shift = std::bit_width(word_count_ / (4 * size_));
  bucket_ends_.assign((word_count_ >> shift) + 1, 0);
  std::uint32_t fullest = 0;
  for (const Match& match : listed) {
    fullest = std::max(fullest, ++bucket_ends_[match.word() >> shift]);
  }
  std::exclusive_scan(bucket_ends_.begin(), bucket_ends_.end(), bucket_ends_.begin(), 0U);
  const std::span<Match> dealt(at_least(spare_, list_.size()), size_);
  for (const Match& match : listed) dealt[bucket_ends_[match.word() >> shift]++] = match;
  list_.swap(spare_);

  constexpr std::uint32_t kFewInABucket = 16;
  if (fullest <= kFewInABucket) return insertion_sort(dealt);
  std::uint32_t from = 0;
  for (const std::uint32_t to : bucket_ends_) {
    std::sort(dealt.begin() + from, dealt.begin() + to, kInOrder);
    from = to;
  }
}

void Matches::group_listed(bool with_missing) {
  Entry* entry = at_least(entries_, with_missing ? word_count_ : size_);
  const Match* list = list_.data();
  const std::size_t size = size_;
  const WordIndex word_count = word_count_;
  std::uint32_t next = 0;
  for (WordIndex word = 0; with_missing ? word < word_count : next < size; ++word) {
    if (!with_missing) word = list[next].word();
    const std::uint32_t first = next;
    while (next < size && list[next].word() == word) ++next;
    *entry++ = {word, first, next - first};
  }
  entry_count_ = static_cast<std::size_t>(entry - entries_.data());
}

void Matches::group_counted(bool with_missing) {
  if (!with_missing) std::sort(counted_.begin(), counted_.end());
  entry_count_ = with_missing ? word_count_ : counted_.size();
  at_least(entries_, entry_count_);
  for (WordIndex index = 0; index < entry_count_; ++index) {
    const WordIndex word = with_missing ? index : counted_[index];
    entries_[index] = {word, 0, counts_[word]};
  }
}

// The usual puzzle, whose words were each found once and in order, takes one short loop.
bool Matches::group_one_each() {
  if (wanted_.counts_only || size_ != word_count_) return false;
  Entry* const entries = at_least(entries_, size_);
  const Match* const list = list_.data();
  for (WordIndex word = 0, count = word_count_; word < count; ++word) {
    if (list[word].word() != word) return false;
    entries[word] = {word, word, 1};
  }
  entry_count_ = size_;
  missing_ = repeated_ = 0;
  return true;
}

void Matches::finish() {
  cover_listed();
  if (group_one_each()) return;
  if (wanted_.counts_only) {
    count_listed();
    group_counted(wanted_.missing_words);
  } else {
    sort_listed();
    group_listed(wanted_.missing_words);
  }
  std::uint64_t missing = 0;
  std::uint64_t repeated = 0;
  for (const Entry& entry : entries()) {
    missing += entry.count == 0 ? 1 : 0;
    repeated += entry.count > 1 ? 1 : 0;
  }
  missing_ = missing;
  repeated_ = repeated;
}

}  // namespace puzzlemill::wordsearch
