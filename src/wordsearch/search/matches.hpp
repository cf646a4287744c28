#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/model/match.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::wordsearch {

/// Takes matches in any order, and lists or counts them in bounded memory.
class Matches {
 public:
  struct Wanted {
    bool counts_only = false;
    bool coverage = false;
    bool missing_words = false;  ///< Whether words that are not found get entries too.
    std::size_t limit = 0;       ///< Of listed matches.
  };

  /// Takes what `search()` adds and, unless that is over the limit, puts it in order.
  template <class Search>
  void collect(const Shape& shape, WordIndex word_count, Wanted wanted, Search search) {
    shape_ = shape;
    word_count_ = word_count;
    wanted_ = wanted;
    restart();
    search();
    if (!over_limit_) finish();
  }

  /// Forgets what the search has added so far.
  void restart();

  void add(WordIndex word, Cell start, Direction direction, std::size_t length) {
    if (size_ == room_) [[unlikely]] {
      make_room();
    }
    list_[size_++] = Match(word, start, direction, length);
  }

  /// Whether a search may use add_count() in place of add().
  [[nodiscard]] bool takes_counts() const { return wanted_.counts_only && !wanted_.coverage; }
  void add_count(WordIndex word, std::uint64_t count);

  /// A search should ask now and then.
  [[nodiscard]] bool should_stop() const { return over_limit_ || was_abandoned(); }
  [[nodiscard]] bool over_limit() const { return over_limit_; }

  /// Stops this search and all later ones. Any thread may call it.
  void abandon() { abandoned_ = true; }
  [[nodiscard]] bool was_abandoned() const { return abandoned_.load(std::memory_order_relaxed); }

  [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), entry_count_}; }
  [[nodiscard]] std::span<const Match> listed() const { return {list_.data(), size_}; }
  [[nodiscard]] std::uint64_t missing() const { return missing_; }
  [[nodiscard]] std::uint64_t repeated() const { return repeated_; }
  /// 1 for each cell that a match covers, if that was wanted.
  [[nodiscard]] std::span<const std::uint8_t> covered() const { return covered_; }

 private:
  struct Stretch {
    Square end;
    int length = 0;
  };

  void finish();
  void make_room();
  void cover_listed();
  void cover(const Match& match);
  void count_listed();
  bool group_one_each();
  void sort_listed();
  void group_listed(bool with_missing);
  void group_counted(bool with_missing);

  Shape shape_;
  Wanted wanted_;
  WordIndex word_count_ = 0;
  bool over_limit_ = false;
  std::atomic<bool> abandoned_ = false;

  std::vector<Match> list_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
  std::vector<Match> spare_;
  std::vector<std::uint32_t> bucket_ends_;

  std::vector<std::uint64_t> counts_;  ///< Zero except for the words in counted_.
  std::vector<WordIndex> counted_;
  std::vector<std::uint8_t> covered_;
  std::array<Stretch, 8> last_covered_;  ///< In each direction.

  std::vector<Entry> entries_;
  std::size_t entry_count_ = 0;
  std::uint64_t missing_ = 0;
  std::uint64_t repeated_ = 0;
};

}  // namespace puzzlemill::wordsearch
