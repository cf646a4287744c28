#include "wordsearch/search/matches.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "base/bits.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kFirstRoom = 1024;
constexpr auto kInOrder = [](const Match& a, const Match& b) { return a.order < b.order; };

constexpr auto kOneEach = [] {
  std::array<Entry, 64> entries{};
  for (WordIndex word = 0; word < entries.size(); ++word) entries[word] = {word, word, 1};
  return entries;
}();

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
  if (wanted_.coverage) coverage_.restart(shape_);
  over_limit_ = false;
  size_ = 0;
  room_ = wanted_.counts_only ? kFirstRoom : std::min(kFirstRoom, wanted_.limit);
  at_least(list_, kFirstRoom + kBatch);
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
  } else if (size_ > wanted_.limit) {
    over_limit_ = true;
    size_ = 0;
    room_ = kFirstRoom;
  } else {
    room_ = std::min(2 * size_, wanted_.limit);
    at_least(list_, room_ + kBatch);
  }
}

void Matches::cover_listed() {
  if (!wanted_.coverage) return;
  for (const Match& match : std::span(list_).first(size_)) cover(match);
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

// A counting sort, whose buckets are the entries.
void Matches::group_every_word() {
  const std::span<const Match> listed(list_.data(), size_);
  const std::span<Entry> entries(at_least(grouped_, word_count_), word_count_);
  for (WordIndex word = 0; word < entries.size(); ++word) entries[word] = {word, 0, 0};
  for (const Match& match : listed) ++entries[match.word()].count;
  std::uint32_t end = 0;
  for (Entry& entry : entries) entry.first_match = end += static_cast<std::uint32_t>(entry.count);
  Match* const dealt = at_least(spare_, list_.size());
  for (std::size_t at = listed.size(); at-- > 0;)
    dealt[--entries[listed[at].word()].first_match] = listed[at];
  list_.swap(spare_);
  for (const Entry& entry : entries) {
    if (entry.count > 1) [[unlikely]] {
      std::sort(dealt + entry.first_match, dealt + entry.first_match + entry.count, kInOrder);
    }
  }
  entries_ = entries;
}

void Matches::group_found_words() {
  Entry* const entries = at_least(grouped_, size_);
  const Match* const list = list_.data();
  std::size_t count = 0;
  WordIndex previous = ~WordIndex{0};
  std::uint32_t first = 0;
  for (std::uint32_t at = 0, size = static_cast<std::uint32_t>(size_); at < size; ++at) {
    const WordIndex word = list[at].word();
    const std::uint32_t is_new = word != previous ? 1 : 0;
    count += is_new;
    first += (at - first) & -is_new;
    entries[count - 1] = {word, first, at + 1 - first};
    previous = word;
  }
  entries_ = {entries, count};
}

void Matches::group_counted(bool with_missing) {
  if (!with_missing) std::sort(counted_.begin(), counted_.end());
  const std::size_t count = with_missing ? word_count_ : counted_.size();
  entries_ = {at_least(grouped_, count), count};
  for (WordIndex index = 0; index < count; ++index) {
    const WordIndex word = with_missing ? index : counted_[index];
    grouped_[index] = {word, 0, counts_[word]};
  }
}

// The usual puzzle, whose few words were each found once, takes one short loop.
bool Matches::group_one_each() {
  if (wanted_.counts_only || size_ != word_count_ || size_ >= kOneEach.size()) return false;
  WordIndex in_place = 0;
  while (in_place < size_ && list_[in_place].word() == in_place) ++in_place;
  if (in_place < size_) {
    Match* const dealt = at_least(spare_, list_.size());
    std::uint64_t found = 0;
    for (const Match& match : listed()) {
      found |= std::uint64_t{1} << match.word();
      dealt[match.word()] = match;
    }
    if (found + 1 != std::uint64_t{1} << size_) return false;
    list_.swap(spare_);
  }
  entries_ = std::span(kOneEach).first(size_);
  missing_ = repeated_ = 0;
  return true;
}

void Matches::finish() {
  if (over_limit_) return;
  cover_listed();
  if (wanted_.coverage) coverage_.finish();
  if (group_one_each()) return;
  if (wanted_.counts_only) {
    count_listed();
    group_counted(wanted_.missing_words);
  } else if (wanted_.missing_words) {
    group_every_word();
  } else {
    sort_listed();
    group_found_words();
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
