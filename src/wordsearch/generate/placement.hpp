#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>
#include "wordsearch/generate/area.hpp"
#include "wordsearch/generate/cell_set.hpp"
#include "wordsearch/generate/effort.hpp"
#include "wordsearch/generate/symbol_table.hpp"

namespace puzzlemill::wordsearch::generator {

/// Where a word begins, and which way it runs.
struct WordStart {
  Cell cell = 0;
  Direction direction = kEast;
};

/// A grid that holds words and no filler yet. Words cross, but never overlap along one line.
class Placement {
 public:
  /// Comes first, and clear() after it.
  void begin(const Area& area, DirectionSet allowed);

  /// Takes all words off. It also shuffles which directions come first.
  void clear(Random& random);

  /// A place in the least used direction that has one. Two times in three it seeks a crossing.
  std::optional<WordStart> find_place(Symbols word, Effort& effort) const;
  /// The place that shares most cells, for when room is short.
  std::optional<WordStart> find_snug_place(Symbols word, Effort& effort) const;
  /// A place that takes some free cells, but at most so many.
  std::optional<WordStart> find_covering_place(Symbols word, std::size_t most,
                                               Effort& effort) const;
  void put(Symbols word, WordStart start, std::uint32_t owner);

  [[nodiscard]] Symbol at(Cell cell) const { return symbols_[cell]; }
  /// The last word that was put on a cell that holds one.
  [[nodiscard]] std::uint32_t owner_of(Cell cell) const { return owners_[cell]; }
  [[nodiscard]] std::size_t cells_used() const { return used_.size(); }
  [[nodiscard]] bool is_inside_one_word(WordStart start, std::size_t length) const;

 private:
  /// The cells of a window from which a word may fit. Each is still to be confirmed.
  struct Starts {
    Cell first;
    Direction direction;
    Window all;
    Window crossing;
  };
  static constexpr int kClash = -1;
  static constexpr std::size_t kSymbolSets = 32;

  Starts starts_from(Cell first, Symbols word, Direction direction, Effort& effort) const;
  [[nodiscard]] int cells_shared(Symbols word, WordStart start) const;
  std::optional<WordStart> choose(Symbols word, const Starts& starts, Window among,
                                  Effort& effort) const;
  std::optional<WordStart> find_crossing_afar(Symbols word, Direction direction,
                                              Effort& effort) const;
  std::optional<WordStart> find_along(Symbols word, Direction direction, bool seeks_crossing,
                                      Effort& effort) const;

  Frame frame_;
  std::size_t windows_ = 0;            ///< How many cover the grid.
  std::vector<Direction> directions_;  ///< The allowed ones, least used first.
  DirectionSet allowed_ = 0;
  std::array<std::size_t, 8> uses_{};
  std::vector<Symbol> symbols_;
  /// For each cell, a bit for each axis with a word on it. Four more say that the word begins here,
  /// as seen going forwards.
  std::vector<std::uint8_t> axes_;
  std::vector<std::uint32_t> owners_;
  std::vector<std::uint32_t> used_;
  CellSet free_;
  std::array<CellSet, kSymbolSets> cells_with_;  ///< By symbol, modulo their number.
};

}  // namespace puzzlemill::wordsearch::generator
