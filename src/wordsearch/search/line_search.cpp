#include "wordsearch/search/line_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

#include "base/random.hpp"

// Matches that cover the same cells are one. That happens in three ways: one cell read in any
// direction; the same cells read backwards; and, when lines wrap, a match that goes all or all but
// one cell of the way round, which other starts and other axes can cover too. A shorter arc of a
// cycle has only its own step and the opposite one.
namespace puzzlemill::wordsearch {
namespace {

Direction first_of(DirectionSet set) { return static_cast<Direction>(std::countr_zero(set)); }

/// Sums of these tell sets of cells apart, whatever their order.
std::uint64_t fingerprint(Cell cell) { return mix(static_cast<std::uint64_t>(cell) + 1); }

}  // namespace

void LineSearch::run(const Grid& grid, const WordSet& words, const Options& options,
                     Matches& matches) {
  grid_ = &grid;
  words_ = &words;
  automaton_ = &words.indexed(scratch_);
  matches_ = &matches;
  options_ = options;
  shape_ = grid.shape();
  laps_.clear();
  for (const Direction direction : kDirections) {
    // On a thin wrapped grid several directions are the same step.
    const DirectionSet same = directions_stepping(stride_of(direction));
    if (same != 0 && first_of(same) == direction) search_direction(direction);
  }
  add_distinct_laps();
}

Square LineSearch::stride_of(Direction direction) const {
  const Square step = Square{}.moved(direction);
  return options_.wrap ? shape_.wrapped(step) : step;
}

DirectionSet LineSearch::directions_stepping(Square step) const {
  DirectionSet set = 0;
  for (const Direction direction : kDirections) {
    if (stride_of(direction) == step) set |= only(direction);
  }
  return set & options_.directions;
}

void LineSearch::search_direction(Direction direction) {
  direction_ = direction;
  backwards_ = directions_stepping(stride_of(opposite(direction)));
  const auto search_from = [&](Square start, std::size_t cells) {
    if (matches_->should_stop()) return;
    read_line(start, cells);
    search_line();
  };
  if (!options_.wrap) {
    lap_ = shape_.longest_line(direction);
    for_each_line_start(shape_, direction, [&](Square start) { search_from(start, lap_); });
    return;
  }
  const bool across = kDown[direction] == 0;
  const int lines = across                   ? shape_.rows
                    : kRight[direction] == 0 ? shape_.cols
                                             : std::gcd(shape_.rows, shape_.cols);
  lap_ = static_cast<std::size_t>(shape_.rows * shape_.cols / lines);
  const std::size_t cells = lap_ + std::min(lap_ - 1, automaton_->longest_word());
  for (int line = 0; line < lines; ++line) {
    search_from(across ? Square{line, 0} : Square{0, line}, cells);
  }
}

void LineSearch::read_line(Square start, std::size_t cells) {
  cells_.clear();
  cell_at_.clear();
  starts_.assign(1, 0);
  text_.clear();
  lap_set_ = 0;
  for (Square at = start; cells_.size() < cells; at = at.moved(direction_)) {
    if (!shape_.contains(at)) {
      if (!options_.wrap) break;
      at = shape_.wrapped(at);
    }
    const std::string_view cell = grid_->at(at);
    text_.append(cell.empty() ? std::string_view("\0", 1) : cell);
    while (cell_at_.size() < text_.size()) {
      cell_at_.push_back(static_cast<std::uint32_t>(cells_.size()));
    }
    if (options_.wrap && cells_.size() < lap_) lap_set_ += fingerprint(shape_.cell(at));
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    cells_.push_back(shape_.cell(at));
  }
  reversed_.clear();
}

void LineSearch::search_line() {
  Automaton::State state = Automaton::kRoot;
  for (std::size_t end = 1; end <= cells_.size() && !matches_->should_stop(); ++end) {
    for (std::size_t byte = starts_[end - 1]; byte < starts_[end]; ++byte) {
      state = automaton_->next(state, static_cast<Letter>(text_.data()[byte]));
    }
    automaton_->for_each_word_ending(state, [&](std::span<const WordIndex> words) {
      const std::size_t from = starts_[end] - (*words_)[words[0]].size();
      const std::size_t first = cell_at_[from];
      if (starts_[first] == from && first < lap_ && end - first <= lap_) found(words, first, end);
    });
  }
}

void LineSearch::found(std::span<const WordIndex> words, std::size_t first, std::size_t end) {
  const std::size_t length = end - first;
  if (length == 1) {
    if (direction_ != first_of(options_.directions)) return;
  } else if (options_.wrap && length + 1 >= lap_) {
    const std::uint64_t left_out = length == lap_ ? 0 : fingerprint(cells_[end % lap_]);
    laps_.push_back({words, lap_set_ - left_out, {words[0], cells_[first], direction_, length}});
    return;
  } else {
    if (reversed_.empty()) {
      for (std::size_t cell = cells_.size(); cell-- > 0;) {
        reversed_.append(text_.view().substr(starts_[cell], starts_[cell + 1] - starts_[cell]));
      }
    }
    if (is_found_earlier_backwards(first, end)) return;
  }
  for (const WordIndex word : words) matches_->add(word, cells_[first], direction_, length);
}

bool LineSearch::is_found_earlier_backwards(std::size_t first, std::size_t end) const {
  if (backwards_ == 0 || cells_[end - 1] > cells_[first]) return false;
  const std::size_t size = starts_[end] - starts_[first];
  return text_.view().substr(starts_[first], size) ==
         reversed_.view().substr(text_.size() - starts_[end], size);
}

void LineSearch::add_distinct_laps() {
  const auto identity = [](const Lap& lap) { return std::tuple(lap.words[0], lap.cell_set); };
  std::sort(laps_.begin(), laps_.end(), [&](const Lap& a, const Lap& b) {
    return std::tuple(identity(a), a.match.order) < std::tuple(identity(b), b.match.order);
  });
  for (std::size_t at = 0; at < laps_.size() && !matches_->should_stop(); ++at) {
    if (at > 0 && identity(laps_[at]) == identity(laps_[at - 1])) continue;
    const Match& match = laps_[at].match;
    for (const WordIndex word : laps_[at].words) {
      matches_->add(word, match.start(), match.direction(), match.length);
    }
  }
}

}  // namespace puzzlemill::wordsearch
