#include "wordsearch/generator/sheet.hpp"

#include <algorithm>
#include <utility>

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr unsigned axis_bit(Direction direction) { return 1U << (direction % 4); }
constexpr unsigned beginning_bit(Direction direction) { return axis_bit(direction) << 4; }
constexpr bool runs_forwards(Direction direction) { return direction < kWest; }

}  // namespace

/// The rectangle of squares from which a word stays inside the grid.
class Sheet::Starts {
 public:
  Starts(const Shape& shape, Direction to, std::size_t length) : direction(to), shape_(shape) {
    const Square reach = Square{}.moved(to, static_cast<int>(length) - 1);
    corner_ = {std::max(0, -reach.row), std::max(0, -reach.col)};
    rows_ = static_cast<unsigned>(std::max(0, shape.rows - std::abs(reach.row)));
    cols_ = static_cast<unsigned>(std::max(0, shape.cols - std::abs(reach.col)));
  }

  [[nodiscard]] std::size_t size() const { return std::size_t{rows_} * cols_; }
  [[nodiscard]] bool contains(Square at) const {
    return static_cast<unsigned>(at.row - corner_.row) < rows_ &&
           static_cast<unsigned>(at.col - corner_.col) < cols_;
  }
  [[nodiscard]] Stroke from(Square at) const { return {shape_.cell(at), direction}; }

  Square any(Random& random) const {
    const std::uint64_t bits = random.next();
    return {corner_.row + static_cast<int>(scale(bits, rows_)),
            corner_.col + static_cast<int>(scale(bits << 32, cols_))};
  }

  /// In reading order, and round again.
  [[nodiscard]] Square after(Square at) const {
    if (contains(at.moved(kEast))) return at.moved(kEast);
    return contains(at.moved(kSouth)) ? Square{at.row + 1, corner_.col} : corner_;
  }

  Direction direction;

 private:
  Shape shape_;
  Square corner_;
  unsigned rows_;
  unsigned cols_;
};

Sheet::Sheet(Shape shape, DirectionSet allowed)
    : shape_(shape),
      allowed_(allowed),
      symbols_(shape.size()),
      axes_(shape.size()),
      owners_(shape.size()),
      earlier_(shape.size()) {}

void Sheet::clear(Random& random) {
  std::ranges::fill(symbols_, kNoSymbol);
  std::ranges::fill(axes_, 0);
  latest_with_.fill(kNoCell);
  uses_.fill(0);
  cells_used_ = 0;
  directions_.clear();
  for (const Direction direction : kDirections) {
    if (!has(allowed_, direction)) continue;
    directions_.push_back(direction);
    std::swap(directions_.back(), directions_[random.below(directions_.size())]);
  }
}

int Sheet::cells_shared(Symbols word, Stroke stroke) const {
  const Cell step = shape_.step(stroke.direction);
  const unsigned axis = axis_bit(stroke.direction);
  int shared = 0;
  unsigned clash = 0;
  // No early exit: where a word clashes is a coin toss.
  for (Cell cell = stroke.start; const Symbol symbol : word) {
    const unsigned is_used = symbols_[cell] != kNoSymbol ? 1 : 0;
    shared += static_cast<int>(is_used);
    clash |= ((symbols_[cell] ^ symbol) & -is_used) | (axes_[cell] & axis);
    cell += step;
  }
  return clash != 0 ? kClash : shared;
}

std::optional<Stroke> Sheet::find_crossing(Symbols word, const Starts& starts,
                                           Effort& effort) const {
  constexpr int kCellsALetter = 6;
  std::size_t index = effort.random.below(word.size());
  for (std::size_t left = word.size(); left > 0;
       --left, index = index + 1 == word.size() ? 0 : index + 1) {
    std::int32_t cell = latest_with_[code_of(word[index])];
    for (int tries = 0; tries < kCellsALetter && cell != kNoCell; ++tries, cell = earlier_[cell]) {
      const Square start = shape_.square(cell).moved(starts.direction, -static_cast<int>(index));
      effort.spend(word.size());
      if (starts.contains(start) && cells_shared(word, starts.from(start)) != kClash)
        return starts.from(start);
    }
  }
  return std::nullopt;
}

/// A sweep alone would favour the squares just after a crowd, so random tries come first.
std::optional<Stroke> Sheet::find_any(Symbols word, const Starts& starts, Effort& effort) const {
  constexpr std::size_t kRandomTries = 16;
  Square at;
  for (std::size_t tries = 0; tries < kRandomTries + starts.size() && !effort.is_spent(); ++tries) {
    at = tries < kRandomTries ? starts.any(effort.random) : starts.after(at);
    effort.spend(word.size());
    if (cells_shared(word, starts.from(at)) != kClash) return starts.from(at);
  }
  return std::nullopt;
}

std::optional<Stroke> Sheet::find_place(Symbols word, Effort& effort) const {
  const bool seeks_crossing = effort.random.below(2) == 0;
  for (const Direction direction : directions_) {
    const Starts starts(shape_, direction, word.size());
    if (starts.size() == 0) continue;
    auto found = seeks_crossing ? find_crossing(word, starts, effort) : std::nullopt;
    if (!found) found = find_any(word, starts, effort);
    if (found) return found;
  }
  return std::nullopt;
}

std::optional<Stroke> Sheet::find_snug_place(Symbols word, Effort& effort) const {
  constexpr std::size_t kMostStarts = 1024;
  std::optional<Stroke> best;
  int most = kClash;
  for (const Direction direction : directions_) {
    const Starts starts(shape_, direction, word.size());
    Square at = starts.any(effort.random);
    for (std::size_t left = std::min(starts.size(), kMostStarts); left > 0;
         --left, at = starts.after(at)) {
      const int shared = cells_shared(word, starts.from(at));
      if (shared > most) most = shared, best = starts.from(at);
    }
    effort.spend(std::min(starts.size(), kMostStarts) * word.size());
  }
  return best ? best : find_place(word, effort);
}

void Sheet::put(Symbols word, Stroke stroke, std::uint32_t owner) {
  const Cell step = shape_.step(stroke.direction);
  Cell cell = stroke.start;
  for (const Symbol symbol : word) {
    if (symbols_[cell] == kNoSymbol) {
      earlier_[cell] =
          std::exchange(latest_with_[code_of(symbol)], static_cast<std::int32_t>(cell));
      ++cells_used_;
    }
    symbols_[cell] = symbol;
    axes_[cell] |= static_cast<std::uint8_t>(axis_bit(stroke.direction));
    owners_[cell] = owner;
    cell += step;
  }
  axes_[runs_forwards(stroke.direction) ? stroke.start : cell - step] |=
      static_cast<std::uint8_t>(beginning_bit(stroke.direction));

  const std::size_t uses = ++uses_[stroke.direction];
  auto at = std::ranges::find(directions_, stroke.direction);
  for (; at + 1 != directions_.end() && uses_[at[1]] <= uses; ++at) std::swap(at[0], at[1]);
}

bool Sheet::is_inside_one_word(Stroke stroke, std::size_t length) const {
  if (length == 1) return symbols_[stroke.start] != kNoSymbol;
  const std::size_t foremost = runs_forwards(stroke.direction) ? 0 : length - 1;
  for (std::size_t index = 0; index < length; ++index) {
    const unsigned axes =
        axes_[stroke.start + static_cast<Cell>(index) * shape_.step(stroke.direction)];
    if ((axes & axis_bit(stroke.direction)) == 0) return false;
    if (index != foremost && (axes & beginning_bit(stroke.direction)) != 0) return false;
  }
  return true;
}

}  // namespace puzzlemill::wordsearch::generator
