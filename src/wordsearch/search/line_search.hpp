#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "wordsearch/model/grid.hpp"
#include "wordsearch/model/options.hpp"
#include "wordsearch/search/automaton.hpp"
#include "wordsearch/search/matches.hpp"

namespace puzzlemill::wordsearch {

/// The search for what a Board cannot hold: cells of several letters, very large alphabets, and
/// lines that wrap. It runs an automaton over the UTF-8 of each line.
class LineSearch {
 public:
  /// The grid and the words are both folded UTF-8.
  void run(const Grid& grid, const WordSet& words, const Options& options, Matches& matches);

 private:
  /// A match that takes all, or all but one, of the cells of a wrapped line.
  struct Lap {
    std::span<const WordIndex> words;
    std::uint64_t cell_set;
    Match match;
  };

  void search_direction(Direction direction);
  void read_line(Square start, std::size_t cells);
  void search_line();
  void found(std::span<const WordIndex> words, std::size_t first, std::size_t end);
  [[nodiscard]] bool is_found_earlier_backwards(std::size_t first, std::size_t end) const;
  void add_distinct_laps();

  [[nodiscard]] Square stride_of(Direction direction) const;
  [[nodiscard]] DirectionSet directions_stepping(Square step) const;

  const Grid* grid_ = nullptr;
  const WordSet* words_ = nullptr;
  const Automaton* automaton_ = nullptr;
  Matches* matches_ = nullptr;
  Options options_;
  Shape shape_;
  Automaton scratch_;

  Direction direction_ = kEast;
  DirectionSet backwards_ = 0;  ///< The allowed directions that run against direction_.
  std::size_t lap_ = 0;         ///< The cells in one round of a wrapped line.
  std::uint64_t lap_set_ = 0;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> starts_;   ///< Of each cell in text_, and its end.
  std::vector<std::uint32_t> cell_at_;  ///< For each byte of text_, the cell that holds it.
  Buffer text_;
  Buffer reversed_;  ///< The same cells, last first.
  std::vector<Lap> laps_;
};

}  // namespace puzzlemill::wordsearch
