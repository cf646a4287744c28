#include "wordsearch/repair/place_finder.hpp"

#include <algorithm>
#include <array>

namespace puzzlemill::wordsearch::repair {

void PlaceFinder::begin(const Options& options, std::size_t words) {
  constexpr Symbol kInNoWord = ~Symbol{0};
  options_ = options;
  met_misspelling_ = false;
  obstacles_.clear();
  symbols_.resize(grid_.cells().size() + kLanes);
  prices_.resize(symbols_.size());
  for (Cell cell = 0; cell < grid_.shape().size(); ++cell) {
    const MatchMap::CellUse& use = matches_[cell];
    const bool is_message = message_.guards(cell) && !use.is_kept;
    symbols_[cell] = is_message ? kInNoWord : grid_[cell].symbol;
    // A change that is made already, or that breaks a spare match, may turn out to be free.
    const std::uint32_t price = grid_.is_changed(cell) || use.spare > 0 ? 0 : 1;
    prices_[cell] =
        is_message || symbols_[cell] == kHole ? kTooDear : std::max(price, kTooDear * use.is_kept);
  }
  steps_for_a_word_ = effort_.steps_left / static_cast<std::int64_t>(4 * words);
  next_row_ = grid_.shape().rows - 1;
}

void PlaceFinder::consider(Line line, std::span<const Content> cells, bool is_claimed) {
  std::int64_t differing = 0;
  std::int64_t cost = 0;
  Cell first_disturbed = grid_.shape().size();
  bool fits = true;
  broken_.clear();
  for_each_cell(line, cells, [&](Cell cell, const Content& content) {
    if (!matches_[cell].is_kept) first_disturbed = std::min(first_disturbed, cell);
    if (symbols_[cell] == content.symbol) return;
    fits = fits && content.symbol != kHole && prices_[cell] != kTooDear &&
           grid_.may_take(cell, content.symbol);
    ++differing;
    cost += grid_.is_changed(cell) ? 0 : 1;
    matches_.for_each_spare_on(cell, [&](std::uint32_t match) { broken_.push_back(match); });
  });
  effort_.spend(4 * cells.size() + broken_.size());
  // Where nothing differs, a word laid just now has mended this one too, unless it was there
  // before.
  if (!fits || (differing == 0 && lies_within_another_)) return;
  std::ranges::sort(broken_);
  cost -= std::ranges::unique(broken_).begin() - broken_.begin();

  // The remains of a misspelt word garble a message, and mending them there restores it.
  const std::int64_t length = std::ssize(cells);
  const std::int64_t least_right = message_.is_stated() ? 2 : 4;
  const bool is_misspelt = differing == 0 || (is_claimed ? 2 * differing < length
                                                         : differing <= 1 + length / 8 &&
                                                               length - differing >= least_right);
  const bool goes_late = message_.wants_late_changes() && !is_misspelt;
  const Rank rank = {goes_late ? grid_.shape().size() - first_disturbed + 1 : 0, cost,
                     is_claimed ? -1 : effort_.or_any(differing)};
  if (best_ && rank >= best_rank_) return;
  best_ = {line, cells};
  met_misspelling_ = met_misspelling_ || (differing <= 1 && length > 2);
  best_rank_ = rank;
  if (!goes_late) dearest_ = static_cast<std::uint32_t>(std::max<std::int64_t>(cost, 0));
}

void PlaceFinder::note_obstacle(Line line, std::span<const Content> cells) {
  std::size_t differing = 0;
  Cell wrong = 0;
  for_each_cell(line, cells, [&](Cell cell, const Content& content) {
    if (symbols_[cell] == content.symbol) return;
    ++differing;
    wrong = cell;
  });
  effort_.spend(cells.size());
  if (differing == 1 && cells.size() > 2) obstacles_.push_back(wrong);
}

void PlaceFinder::try_row(int row, Direction direction, std::span<const Content> cells) {
  const Shape shape = grid_.shape();
  const auto last = static_cast<int>(cells.size()) - 1;
  const Square reach = Square{row, 0}.moved(direction, last);
  // The starts from which it stays within the edges.
  const int from = std::max(0, -reach.col);
  const int to = shape.contains({reach.row, 0}) ? std::min(shape.cols, shape.cols - reach.col) : 0;
  for (int col = from; col < to && !has_looked_enough() && effort_.spend(2 * cells.size());
       col += kLanes) {
    std::array<std::uint32_t, kLanes> costs{};
    Cell cell = shape.cell({row, col});
    for (const Content& content : cells) {
      const Symbol* const symbols = symbols_.data() + cell;
      const std::uint32_t* const prices = prices_.data() + cell;
#pragma GCC unroll 1
      for (int lane = 0; lane < kLanes; ++lane)
        costs[lane] += prices[lane] & -std::uint32_t{symbols[lane] != content.symbol};
      cell += shape.step(direction);
    }
    for (int lane = 0; lane < kLanes; ++lane) {
      if (costs[lane] == kTooDear && col + lane < to)
        note_obstacle({{row, col + lane}, direction}, cells);
      if (costs[lane] <= dearest_ && col + lane < to)
        consider({{row, col + lane}, direction}, cells, false);
    }
  }
  if (!options_.wrap || cells.size() > shape.lap(direction)) return;
  for (int col = 0; col < shape.cols && !has_looked_enough(); ++col) {
    if (col < from || col >= to) consider({{row, col}, direction}, cells, false);
  }
}

void PlaceFinder::try_claim(Line line, std::span<const Content> cells) {
  const Shape shape = grid_.shape();
  if (!has(options_.directions, line.direction) || !shape.contains(line.start)) return;
  const Square end = line.start.moved(line.direction, static_cast<int>(cells.size()) - 1);
  if (shape.contains(end) || (options_.wrap && cells.size() <= shape.lap(line.direction)))
    consider(line, cells, true);
}

std::optional<Placement> PlaceFinder::find(const Word& word, bool lies_within_another) {
  const Shape shape = grid_.shape();
  lies_within_another_ = lies_within_another;
  best_.reset();
  dearest_ = kTooDear - 1;
  for (const auto& cells : word.spellings) {
    if (word.claimed) try_claim(*word.claimed, cells);
  }
  enough_at_ = effort_.steps_left - steps_for_a_word_;
  // It goes from the bottom up. For a message's sake the next word starts where this one first had
  // room, and otherwise where it stopped looking, which spreads them.
  int row = next_row_;
  for (int done = 0; done < shape.rows && !has_looked_enough(); ++done) {
    const bool was_full = !best_;
    effort_.spend(kDirections.size());
    for (const Direction direction : kDirections) {
      for (const auto& cells : word.spellings) {
        if (has(options_.directions, direction)) try_row(row, direction, cells);
      }
    }
    if (was_full && best_) next_row_ = row;
    row = (row + shape.rows - 1) % shape.rows;
  }
  if (!message_.wants_late_changes()) next_row_ = row;
  return best_;
}

}  // namespace puzzlemill::wordsearch::repair
