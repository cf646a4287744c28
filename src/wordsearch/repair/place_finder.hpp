#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "wordsearch/repair/hidden_message.hpp"
#include "wordsearch/repair/word.hpp"

namespace puzzlemill::wordsearch::repair {

struct Placement {
  Line line;
  std::span<const Content> cells;
};

/// Finds where a missing word costs the fewest changes.
class PlaceFinder {
 public:
  /// They must outlive it.
  PlaceFinder(const Draft& grid, const MatchMap& matches, const HiddenMessage& message,
              Effort& effort)
      : grid_(grid), matches_(matches), message_(message), effort_(effort) {}

  /// Comes before so many words are laid.
  void begin(const Options& options, std::size_t words);
  /// A word has been laid on this cell.
  void note_taken(Cell cell) {
    symbols_[cell] = grid_[cell].symbol;
    prices_[cell] = kTooDear;
  }

  /// On a large grid it looks only at a part, if that has a place.
  std::optional<Placement> find(const Word& word, bool lies_within_another);

  /// Whether some word since begin() was one letter short of a place, even one that it could not
  /// have.
  [[nodiscard]] bool met_misspelling() const { return met_misspelling_; }
  /// The cells that may not change, each of which alone keeps a word from a place.
  [[nodiscard]] std::span<const Cell> obstacles() const { return obstacles_; }

  template <class Visit>
  void for_each_cell(Line line, std::span<const Content> cells, Visit visit) const {
    for (const Content& content : cells) {
      visit(grid_.shape().cell(line.start), content);
      line.start = grid_.shape().wrapped(line.start.moved(line.direction));
    }
  }

 private:
  static constexpr std::uint32_t kTooDear = 1 << 24;
  /// So many starts along a row are priced at once.
  static constexpr int kLanes = 8;

  /// The lowest is the best.
  using Rank = std::tuple<std::int64_t, std::int64_t, std::int64_t>;

  [[nodiscard]] bool has_looked_enough() const {
    return effort_.steps_left < (best_ ? enough_at_ : 0);
  }
  void try_claim(Line line, std::span<const Content> cells);
  void note_obstacle(Line line, std::span<const Content> cells);
  void try_row(int row, Direction direction, std::span<const Content> cells);
  void consider(Line line, std::span<const Content> cells, bool is_claimed);

  const Draft& grid_;
  const MatchMap& matches_;
  const HiddenMessage& message_;
  Effort& effort_;

  Options options_;
  // A word's cell costs nothing where it meets its symbol, and elsewhere at least the price.
  std::vector<Symbol> symbols_;
  std::vector<std::uint32_t> prices_;
  std::int64_t steps_for_a_word_ = 0;
  int next_row_ = 0;

  bool met_misspelling_ = false;
  std::vector<Cell> obstacles_;
  bool lies_within_another_ = false;
  std::optional<Placement> best_;
  Rank best_rank_;
  std::int64_t enough_at_ = 0;  ///< The steps that are left when this word has had its share.
  std::uint32_t dearest_ = 0;   ///< No place that costs more can beat the best.
  std::vector<std::uint32_t> broken_;
};

}  // namespace puzzlemill::wordsearch::repair
