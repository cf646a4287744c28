#include "wordsearch/repair/place_finder.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::repair {

void PlaceFinder::begin(const Options& options, std::size_t words) {
  constexpr std::size_t kLeastSteps = 40'000;
  options_ = options;
  sites_.resize(grid_.cells().size());
  for (Cell cell = 0; cell < std::ssize(sites_); ++cell) {
    const Symbol symbol = grid_[cell].symbol;
    const MatchMap::CellUse& use = matches_[cell];
    // A change that is made already, or that breaks a spare match, may turn out to be free.
    const bool may_be_free = grid_.is_changed(cell) || use.spare > 0;
    sites_[cell] = {symbol, symbol == kHole || use.is_kept ? kTooDear : may_be_free ? 0U : 1U};
    if (message_.spans(cell) && !use.is_kept) sites_[cell] = {kHole, kTooDear};
  }
  steps_for_a_word_ = std::max(
      kLeastSteps,
      static_cast<std::size_t>(std::max<std::int64_t>(effort_.steps_left, 0)) / (4 * words));
  next_row_ = grid_.shape().rows - 1;
}

void PlaceFinder::consider(Line line, const Word& word, bool is_claimed) {
  std::int64_t differing = 0;
  std::int64_t cost = 0;
  Cell first_disturbed = grid_.shape().size();
  bool fits = true;
  broken_.clear();
  for_each_cell(line, word.cells, [&](Cell cell, const Content& content) {
    if (!matches_[cell].is_kept) first_disturbed = std::min(first_disturbed, cell);
    if (sites_[cell].symbol == content.symbol) return;
    fits = fits && sites_[cell].price != kTooDear && grid_.may_take(cell, content.symbol);
    ++differing;
    cost += grid_.is_changed(cell) ? 0 : 1;
    matches_.for_each_spare_on(cell, [&](std::uint32_t match) { broken_.push_back(match); });
  });
  effort_.spend(4 * word.cells.size() + broken_.size());
  // Where nothing differs, it lies within another word.
  if (!fits || differing == 0) return;
  std::ranges::sort(broken_);
  cost -= std::ranges::unique(broken_).begin() - broken_.begin();

  // The remains of a misspelt word garble a message, and mending them there restores it.
  const std::int64_t length = std::ssize(word.cells);
  const bool is_misspelt =
      is_claimed ? 2 * differing < length : differing <= 1 + length / 8 && length - differing >= 4;
  const bool goes_late = message_.has_unknown_end() && !is_misspelt;
  const Rank rank = {goes_late ? grid_.shape().size() - first_disturbed + 1 : 0, cost,
                     is_claimed ? -1 : effort_.or_any(differing)};
  if (best_ && rank >= best_rank_) return;
  best_ = line;
  best_rank_ = rank;
  if (!goes_late) dearest_ = static_cast<std::uint32_t>(std::max<std::int64_t>(cost, 0));
}

void PlaceFinder::try_row(int row, Direction direction, const Word& word) {
  const Shape shape = grid_.shape();
  const auto last = static_cast<int>(word.cells.size()) - 1;
  const Cell step = shape.step(direction);
  for (Square at = {row, 0}; at.col < shape.cols; ++at.col) {
    if (!shape.contains(at.moved(direction, last))) {
      if (options_.wrap && word.cells.size() <= shape.lap(direction) && effort_.steps_left >= 0)
        consider({at, direction}, word, false);
      continue;
    }
    const Site* site = sites_.data() + shape.cell(at);
    std::uint64_t cost = 0;
    for (const Content& content : word.cells) {
      cost += site->price & -std::uint32_t{site->symbol != content.symbol};
      site += step;
    }
    if (!effort_.spend(word.cells.size())) return;
    if (cost <= dearest_) consider({at, direction}, word, false);
  }
}

std::optional<Line> PlaceFinder::find(const Word& word) {
  const Shape shape = grid_.shape();
  best_.reset();
  dearest_ = kTooDear - 1;
  if (word.cells.empty() || word.cells.size() > static_cast<std::size_t>(shape.size())) return {};
  if (const auto& line = word.claimed; line && has(options_.directions, line->direction)) {
    const Square end = line->start.moved(line->direction, static_cast<int>(word.cells.size()) - 1);
    const bool wraps = options_.wrap && word.cells.size() <= shape.lap(line->direction);
    if (shape.contains(line->start) && (wraps || shape.contains(end))) consider(*line, word, true);
  }
  const std::int64_t enough = effort_.steps_left - static_cast<std::int64_t>(steps_for_a_word_);
  // From the bottom up, which is the best for a message.
  for (int done = 0; done < shape.rows && effort_.spend(8 * static_cast<std::size_t>(shape.cols));
       ++done) {
    for (const Direction direction : kDirections) {
      if (has(options_.directions, direction)) try_row(next_row_, direction, word);
    }
    next_row_ = (next_row_ + shape.rows - 1) % shape.rows;
    if (best_ && effort_.steps_left < enough) break;
  }
  return best_;
}

}  // namespace puzzlemill::wordsearch::repair
