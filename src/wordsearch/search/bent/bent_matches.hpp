#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "wordsearch/model/solution.hpp"
#include "wordsearch/search/matches.hpp"

namespace puzzlemill::wordsearch {

/// Whether one path of a word comes before another in a result.
bool comes_before(Path first, Path second, const Shape& shape);

/// Lists or counts bent matches. The words may come in any order, but each one's own matches must
/// come in that of a result, and only once for the same cells.
class BentMatches {
 public:
  void begin(const Shape& shape, DirectionSet directions, WordIndex word_count,
             const Matches::Wanted& wanted);
  [[nodiscard]] const Matches::Wanted& wanted() const { return wanted_; }
  [[nodiscard]] bool wants_paths() const { return !wanted_.counts_only || wanted_.coverage; }

  void add(WordIndex word, Path path);
  /// In place of that, if it wants no paths: room for so many entries, in the order of their words.
  /// end_entries() says how many there are.
  Entry* begin_entries(std::size_t most) { return at_least(entries_, most); }
  void end_entries(std::size_t count) { entry_count_ = count; }

  [[nodiscard]] bool over_limit() const { return over_limit_; }

  /// Sets the solution's entries, matches, paths and sums. They last until the next begin().
  void finish(Solution& solution);
  /// 1 for each cell that a match covers, if that was wanted.
  [[nodiscard]] std::span<const std::uint8_t> covered() const { return covered_; }

 private:
  void merge_entries();
  void sort_matches();
  void add_missing_words();

  Shape shape_;
  Direction first_direction_ = kEast;
  WordIndex word_count_ = 0;
  Matches::Wanted wanted_;
  bool over_limit_ = false;
  bool is_in_order_ = true;

  /// One for each run of matches of the same word, until they are merged.
  std::vector<Entry> entries_;
  std::size_t entry_count_ = 0;
  std::vector<Match> matches_;
  std::vector<std::uint32_t> path_starts_;
  std::vector<std::uint32_t> path_cells_;
  std::vector<std::uint8_t> covered_;
};

}  // namespace puzzlemill::wordsearch
