#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "wordsearch/model/match.hpp"
#include "wordsearch/model/shape.hpp"
#include "wordsearch/search/coverage.hpp"

namespace puzzlemill::wordsearch {

/// Takes matches in any order, and lists or counts them in bounded memory.
class Matches {
 public:
  struct Wanted {
    bool counts_only = false;
    bool coverage = false;
    bool missing_words = false;  ///< Whether words that are not found get entries too.
    bool first_only = false;     ///< The searchers see to this. Strategies never meet it.
    std::size_t limit = 0;       ///< Of listed matches.
  };

  /// Comes before a search.
  void begin(const Shape& shape, WordIndex word_count, const Wanted& wanted) {
    shape_ = shape;
    word_count_ = word_count;
    wanted_ = wanted;
    restart();
  }
  /// Comes after it, and puts what it added in order, unless that is over the limit.
  void finish();
  /// In place of finish(): hands over the listed matches as they came, in `storage`.
  std::span<Match> hand_over(std::vector<Match>& storage) {
    list_.swap(storage);
    return {storage.data(), size_};
  }

  /// Forgets what the search has added so far.
  void restart();

  void add(WordIndex word, Cell start, Direction direction, std::size_t length) {
    Match* const match = begin_batch();
    *match = Match(word, start, direction, length);
    end_batch(match + 1);
  }

  /// A hot loop may write up to kBatch matches here, and then say where they end.
  static constexpr std::size_t kBatch = 128;
  Match* begin_batch() { return list_.data() + size_; }
  void end_batch(const Match* end) {
    size_ = static_cast<std::size_t>(end - list_.data());
    if (size_ > room_) [[unlikely]] {
      make_room();
    }
  }

  /// If only counts are wanted, a search may use add_count() in place of add(). If coverage is
  /// wanted too, it must then cover() at least those matches that lie within no other.
  [[nodiscard]] const Wanted& wanted() const { return wanted_; }
  void add_count(WordIndex word, std::uint64_t count);
  void cover(const Match& match) { coverage_.add(match); }

  /// A search should ask now and then.
  [[nodiscard]] bool should_stop() const { return over_limit_ || was_abandoned(); }
  [[nodiscard]] bool over_limit() const { return over_limit_; }

  /// Stops this search and all later ones. Any thread may call it.
  void abandon() { abandoned_ = true; }
  [[nodiscard]] bool was_abandoned() const { return abandoned_.load(std::memory_order_relaxed); }

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  [[nodiscard]] std::span<const Match> listed() const { return {list_.data(), size_}; }
  [[nodiscard]] std::uint64_t missing() const { return missing_; }
  [[nodiscard]] std::uint64_t repeated() const { return repeated_; }
  /// 1 for each cell that a match covers, if that was wanted.
  [[nodiscard]] std::span<const std::uint8_t> covered() const { return coverage_.cells(); }

 private:
  void make_room();
  void cover_listed();
  void count_listed();
  bool group_one_each();
  void group_every_word();
  void sort_listed();
  void group_found_words();
  void group_counted(bool with_missing);

  Shape shape_;
  Wanted wanted_;
  WordIndex word_count_ = 0;
  bool over_limit_ = false;
  std::atomic<bool> abandoned_ = false;

  std::vector<Match> list_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;  ///< The list has a batch more than this.
  std::vector<Match> spare_;
  std::vector<std::uint32_t> bucket_ends_;

  std::vector<std::uint64_t> counts_;  ///< Zero except for the words in counted_.
  std::vector<WordIndex> counted_;
  Coverage coverage_;

  std::vector<Entry> grouped_;
  std::span<const Entry> entries_;
  std::uint64_t missing_ = 0;
  std::uint64_t repeated_ = 0;
};

}  // namespace puzzlemill::wordsearch
