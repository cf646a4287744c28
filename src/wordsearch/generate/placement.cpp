#include "wordsearch/generate/placement.hpp"

#include <algorithm>
#include <utility>

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr unsigned axis_bit(Direction direction) { return 1U << (direction % 4); }
constexpr unsigned beginning_bit(Direction direction) { return axis_bit(direction) << 4; }
/// A word of one letter keeps its cell to itself.
constexpr unsigned kEveryAxis = 0xFF;
constexpr bool runs_forwards(Direction direction) { return direction < kWest; }

}  // namespace

void Placement::begin(const Area& area, DirectionSet allowed) {
  const Cell size = area.frame().size();
  // Sets that are a little too large cost less than new ones for each list.
  if (size > cells_with_[0].size() || 4 * size < cells_with_[0].size()) {
    for (CellSet& cells : cells_with_) cells.resize(size);
  }
  frame_ = area.frame();
  windows_ = static_cast<std::size_t>((size - 1) / Window::kCells + 1);
  allowed_ = allowed;
  symbols_.resize(size);
  axes_.resize(size);
  owners_.resize(size);
  used_.clear();
  free_.resize(size);
  for (int row = 0; row < frame_.rows; ++row) free_.add(frame_.cell({row, 0}), frame_.cols);
  for (const Cell hole : area.holes()) free_.flip(hole);
}

void Placement::clear(Random& random) {
  for (const Cell cell : used_) free_.flip(cell);
  for (CellSet& cells : cells_with_) cells.clear();
  std::ranges::fill(symbols_, kNoSymbol);
  std::ranges::fill(axes_, 0);
  uses_.fill(0);
  used_.clear();
  directions_.clear();
  for (const Direction direction : kDirections) {
    if (!has(allowed_, direction)) continue;
    directions_.push_back(direction);
    std::swap(directions_.back(), directions_[random.below(directions_.size())]);
  }
}

int Placement::cells_shared(Symbols word, WordStart start) const {
  const Cell step = frame_.step(start.direction);
  const unsigned axis = word.size() == 1 ? kEveryAxis : axis_bit(start.direction);
  int shared = 0;
  unsigned clash = 0;
  for (Cell cell = start.cell; const Symbol symbol : word) {
    const unsigned is_used = symbols_[cell] != kNoSymbol ? 1 : 0;
    shared += static_cast<int>(is_used);
    clash |= ((symbols_[cell] ^ symbol) & -is_used) | (axes_[cell] & axis);
    cell += step;
  }
  return clash != 0 ? kClash : shared;
}

// Guard cells are neither free nor lettered, so no start leads out of the grid.
Placement::Starts Placement::starts_from(Cell first, Symbols word, Direction direction,
                                         Effort& effort) const {
  const Cell step = frame_.step(direction);
  Window fitting = ~Window();
  Window clear = fitting;
  for (Cell cell = first; const Symbol symbol : word) {
    const Window free = free_.from(cell);
    fitting = fitting & (free | cells_with_[symbol % kSymbolSets].from(cell));
    clear = clear & free;
    cell += step;
  }
  effort.spend(2 * word.size() + 4);
  return {first, direction, fitting, fitting & ~clear};
}

std::optional<WordStart> Placement::choose(Symbols word, const Starts& starts, Window among,
                                           Effort& effort) const {
  while (!among.empty()) {
    const WordStart start = {starts.first + among.take_any(effort.random), starts.direction};
    effort.spend(word.size() + 8);
    if (cells_shared(word, start) != kClash) return start;
  }
  return std::nullopt;
}

/// In a large grid, a window that is drawn at random seldom has a word in it.
std::optional<WordStart> Placement::find_crossing_afar(Symbols word, Direction direction,
                                                       Effort& effort) const {
  constexpr int kTries = 8;
  for (int tries = 0; tries < kTries && !used_.empty(); ++tries) {
    const Cell crossed = used_[effort.random.below(used_.size())];
    const Cell index = std::ranges::find(word, symbols_[crossed]) - word.begin();
    if (index == std::ssize(word)) continue;
    const Starts starts =
        starts_from(crossed - index * frame_.step(direction), word, direction, effort);
    if (const auto found = choose(word, starts, starts.crossing, effort)) return found;
  }
  return std::nullopt;
}

std::optional<WordStart> Placement::find_along(Symbols word, Direction direction,
                                               bool seeks_crossing, Effort& effort) const {
  if (windows_ == 1) {
    const Starts starts = starts_from(0, word, direction, effort);
    const auto found =
        seeks_crossing ? choose(word, starts, starts.crossing, effort) : std::nullopt;
    return found ? found : choose(word, starts, starts.all, effort);
  }
  auto found = seeks_crossing ? find_crossing_afar(word, direction, effort) : std::nullopt;
  // A sweep alone would favour the windows just after a crowd, so random ones come first. They
  // may hang over either end, so that all cells are equally likely to be in one.
  constexpr std::size_t kRandomTries = 8;
  for (std::size_t tries = 0; !found && tries < kRandomTries + windows_ && !effort.is_spent();
       ++tries) {
    const Cell first = tries < kRandomTries
                           ? effort.random.below(frame_.size() + Window::kCells) - Window::kCells
                           : static_cast<Cell>(tries - kRandomTries) * Window::kCells;
    const Starts starts = starts_from(first, word, direction, effort);
    found = choose(word, starts, starts.all, effort);
  }
  return found;
}

std::optional<WordStart> Placement::find_place(Symbols word, Effort& effort) const {
  const bool seeks_crossing = effort.random.below(3) != 0;
  for (const Direction direction : directions_) {
    if (word.size() > frame_.longest_line(direction)) continue;
    if (const auto found = find_along(word, direction, seeks_crossing, effort)) return found;
  }
  return std::nullopt;
}

std::optional<WordStart> Placement::find_snug_place(Symbols word, Effort& effort) const {
  constexpr std::size_t kMostWindows = 16;
  std::optional<WordStart> best;
  int most = 0;
  for (const Direction direction : directions_) {
    std::size_t window = effort.random.below(windows_);
    for (std::size_t left = std::min(windows_, kMostWindows); left > 0;
         --left, window = (window + 1) % windows_) {
      Starts starts =
          starts_from(static_cast<Cell>(window) * Window::kCells, word, direction, effort);
      while (!starts.crossing.empty()) {
        const WordStart start = {starts.first + starts.crossing.take_any(effort.random), direction};
        effort.spend(word.size() + 8);
        if (const int shared = cells_shared(word, start); shared > most)
          most = shared, best = start;
      }
    }
  }
  return best ? best : find_place(word, effort);
}

std::optional<WordStart> Placement::find_covering_place(Symbols word, std::size_t most,
                                                        Effort& effort) const {
  for (const Direction direction : directions_) {
    std::size_t window = effort.random.below(windows_);
    for (std::size_t left = windows_; left > 0; --left, window = (window + 1) % windows_) {
      Starts starts =
          starts_from(static_cast<Cell>(window) * Window::kCells, word, direction, effort);
      Window& among = word.size() > most ? starts.crossing : starts.all;
      while (!among.empty()) {
        const WordStart start = {starts.first + among.take_any(effort.random), direction};
        effort.spend(word.size() + 8);
        const int shared = cells_shared(word, start);
        const std::size_t taken = word.size() - static_cast<std::size_t>(shared);
        if (shared != kClash && taken > 0 && taken <= most) return start;
      }
    }
  }
  return std::nullopt;
}

void Placement::put(Symbols word, WordStart start, std::uint32_t owner) {
  const Cell step = frame_.step(start.direction);
  Cell cell = start.cell;
  for (const Symbol symbol : word) {
    if (symbols_[cell] == kNoSymbol) {
      free_.flip(cell);
      cells_with_[symbol % kSymbolSets].flip(cell);
      used_.push_back(static_cast<std::uint32_t>(cell));
    }
    symbols_[cell] = symbol;
    axes_[cell] |= static_cast<std::uint8_t>(axis_bit(start.direction));
    owners_[cell] = owner;
    cell += step;
  }
  axes_[runs_forwards(start.direction) ? start.cell : cell - step] |=
      static_cast<std::uint8_t>(word.size() == 1 ? kEveryAxis : beginning_bit(start.direction));

  const std::size_t uses = ++uses_[start.direction];
  auto at = std::ranges::find(directions_, start.direction);
  for (; at + 1 != directions_.end() && uses_[at[1]] <= uses; ++at) std::swap(at[0], at[1]);
}

bool Placement::is_inside_one_word(WordStart start, std::size_t length) const {
  if (length == 1) return symbols_[start.cell] != kNoSymbol;
  const std::size_t foremost = runs_forwards(start.direction) ? 0 : length - 1;
  for (std::size_t index = 0; index < length; ++index) {
    const unsigned axes =
        axes_[start.cell + static_cast<Cell>(index) * frame_.step(start.direction)];
    if ((axes & axis_bit(start.direction)) == 0) return false;
    if (index != foremost && (axes & beginning_bit(start.direction)) != 0) return false;
  }
  return true;
}

}  // namespace puzzlemill::wordsearch::generator
