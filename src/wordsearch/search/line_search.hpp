#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/buffer.hpp"
#include "wordsearch/encode/encoded_puzzle.hpp"
#include "wordsearch/search/automaton.hpp"
#include "wordsearch/search/matches.hpp"

namespace puzzlemill::wordsearch {

/// The search that takes any puzzle, with no board and no strategy. It runs an automaton over the
/// UTF-8 of each line. When it counts, or wants only each word's first, a match costs no time
/// unless it has a long cell.
class LineSearch {
 public:
  enum Scope : std::uint8_t { kEveryMatch, kThroughLongCells, kFirstMatches };

  void run(const EncodedPuzzle& puzzle, Scope scope, Matches& matches);

 private:
  using State = Automaton::State;

  /// A match that takes all, or all but one, of the cells of a wrapped line. Its word is a state.
  struct Lap {
    [[nodiscard]] std::pair<State, std::uint64_t> identity() const {
      return {match.word(), cell_set};
    }

    std::uint64_t cell_set;
    Match match;
  };

  const WordSet& words_as_text();
  void search_direction(Direction direction);
  bool list_cells(Square start, std::size_t cells);
  void read_cells();
  void search_line(std::size_t lead);
  void take_words_ending(State state, std::size_t end, std::size_t after_long_cell);
  [[nodiscard]] bool crosses_an_edge(std::size_t first, std::size_t end) const;
  void found(State word, std::size_t first, std::size_t end);
  [[nodiscard]] bool is_found_earlier_backwards(std::size_t first, std::size_t end);
  void add(const Match& match);
  void add_lap(const Lap& lap);
  void add_distinct_laps();
  void count_visits();
  void add_earliest_visits();

  [[nodiscard]] Square stride_of(Direction direction) const;
  [[nodiscard]] DirectionSet directions_stepping(Square step) const;

  const EncodedPuzzle* puzzle_ = nullptr;
  Scope scope_ = kEveryMatch;
  const WordSet* words_ = nullptr;
  const Automaton* automaton_ = nullptr;
  Matches* matches_ = nullptr;
  Shape shape_;
  WordSet own_words_;
  Automaton scratch_;

  // By state, if matches are tallied. A visit is also one to each of the state's fallbacks.
  bool tallies_ = false;
  std::vector<std::uint64_t> counts_;
  std::vector<std::uint32_t> visits_;
  // By state, for kFirstMatches: the first so far, and the lowest cell at which a visit ended.
  std::vector<Match> firsts_;
  std::vector<Cell> earliest_ends_;

  Direction direction_ = kEast;
  DirectionSet backwards_ = 0;        ///< The allowed directions that run against direction_.
  std::size_t lap_ = 0;               ///< The cells in one round of a wrapped line.
  std::size_t shortest_lapping_ = 0;  ///< From this length on, a match is a Lap.
  std::uint64_t lap_set_ = 0;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> starts_;   ///< Of each cell in text_, and its end.
  std::vector<std::uint32_t> cell_at_;  ///< For each byte of text_, the cell that holds it.
  Buffer text_;
  Buffer reversed_;  ///< The same cells, last first, once they are needed.
  std::vector<Lap> laps_;
};

}  // namespace puzzlemill::wordsearch
