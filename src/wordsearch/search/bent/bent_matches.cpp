#include "wordsearch/search/bent/bent_matches.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/limits.hpp"

namespace puzzlemill::wordsearch {

bool comes_before(Path first, Path second, const Shape& shape) {
  const auto [one, other] = std::ranges::mismatch(first, second);
  if (one == first.end() || other == second.end()) return other != second.end();
  if (one == first.begin()) return *one < *other;
  return shape.direction_between(one[-1], *one) < shape.direction_between(one[-1], *other);
}

void BentMatches::begin(const Shape& shape, DirectionSet directions, WordIndex word_count,
                        const Matches::Wanted& wanted) {
  shape_ = shape;
  first_direction_ = static_cast<Direction>(std::countr_zero(directions));
  word_count_ = word_count;
  wanted_ = wanted;
  over_limit_ = false;
  is_in_order_ = true;
  entry_count_ = 0;
  matches_.clear();
  path_starts_.clear();
  path_cells_.clear();
  if (wanted.coverage) covered_.assign(static_cast<std::size_t>(shape.size()), 0);
}

void BentMatches::add(WordIndex word, Path path) {
  if (entry_count_ == 0 || entries_[entry_count_ - 1].word != word) {
    constexpr std::size_t kFewEntries = 4096;
    is_in_order_ = is_in_order_ && (entry_count_ == 0 || entries_[entry_count_ - 1].word < word);
    if (entry_count_ > 2 * std::size_t{word_count_} + kFewEntries) merge_entries();
    at_least(entries_, entry_count_ + 1)[entry_count_] = {word, 0, 0};
    ++entry_count_;
  }
  ++entries_[entry_count_ - 1].count;
  if (wanted_.coverage) {
    for (const std::uint32_t cell : path) covered_[cell] = 1;
  }
  if (wanted_.counts_only) return;
  over_limit_ = over_limit_ || matches_.size() >= wanted_.limit ||
                path_cells_.size() + path.size() > limits::kPathCells;
  if (over_limit_) return;
  const Direction first_step =
      path.size() == 1 ? first_direction_ : shape_.direction_between(path[0], path[1]);
  matches_.emplace_back(word, path[0], first_step, path.size());
  path_starts_.push_back(static_cast<std::uint32_t>(path_cells_.size()));
  path_cells_.insert(path_cells_.end(), path.begin(), path.end());
}

void BentMatches::merge_entries() {
  const std::span<Entry> runs(entries_.data(), entry_count_);
  std::ranges::sort(runs, {}, &Entry::word);
  entry_count_ = 0;
  for (const Entry run : runs) {
    if (entry_count_ > 0 && entries_[entry_count_ - 1].word == run.word) {
      entries_[entry_count_ - 1].count += run.count;
    } else {
      entries_[entry_count_++] = run;
    }
  }
}

void BentMatches::sort_matches() {
  std::vector<std::pair<Match, std::uint32_t>> both(matches_.size());
  for (std::size_t at = 0; at < both.size(); ++at) both[at] = {matches_[at], path_starts_[at]};
  std::ranges::sort(
      both, {}, [](const auto& one) { return std::uint64_t{one.first.word()} << 32 | one.second; });
  for (std::size_t at = 0; at < both.size(); ++at)
    std::tie(matches_[at], path_starts_[at]) = both[at];
}

void BentMatches::add_missing_words() {
  Entry* const entries = at_least(entries_, word_count_);
  std::size_t found = std::exchange(entry_count_, word_count_);
  for (WordIndex word = word_count_; word-- > 0;)
    entries[word] =
        found > 0 && entries[found - 1].word == word ? entries[--found] : Entry{word, 0, 0};
}

void BentMatches::finish(Solution& solution) {
  if (!is_in_order_) {
    merge_entries();
    sort_matches();
  }
  const std::size_t found = entry_count_;
  if (wanted_.missing_words) add_missing_words();
  std::uint32_t listed = 0;
  std::uint64_t repeated = 0;
  for (Entry& entry : std::span(entries_.data(), entry_count_)) {
    entry.first_match = listed;
    listed += wanted_.counts_only ? 0 : static_cast<std::uint32_t>(entry.count);
    repeated += entry.count > 1 ? 1 : 0;
  }
  solution.entries = {entries_.data(), entry_count_};
  solution.matches = matches_;
  solution.path_starts = path_starts_;
  solution.path_cells = path_cells_;
  solution.missing = entry_count_ - found;
  solution.repeated = repeated;
  solution.is_bent = true;
}

}  // namespace puzzlemill::wordsearch
