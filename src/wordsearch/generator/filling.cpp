#include "wordsearch/generator/filling.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {

Filling::Filling(const Blueprint& blueprint, const Sheet& sheet)
    : blueprint_(blueprint),
      sheet_(sheet),
      filler_(blueprint.shape().size()),
      symbols_(filler_.size()) {
  board_.reshape(blueprint.shape());
}

void Filling::draw_filler(Random& random) {
  const Symbols letters = blueprint_.filler();
  std::uint64_t bits = 0;
  for (std::size_t cell = 0; cell < filler_.size(); ++cell, bits >>= 16) {
    if (cell % 4 == 0) bits = random.next();
    filler_[cell] = letters[(bits & 0xFFFF) * letters.size() >> 16];
  }
}

void Filling::set(Cell cell, Symbol symbol) {
  symbols_[cell] = symbol;
  board_.cells()[cell] = code_of(symbol);
}

void Filling::compose() {
  const Shape shape = board_.shape();
  Symbols message = blueprint_.message();
  message_end_ = 0;
  for (int row = 0; row < shape.rows; ++row) {
    for (Cell cell = shape.cell({row, 0}), end = cell + shape.cols; cell < end; ++cell) {
      const Symbol placed = sheet_.at(cell);
      set(cell, placed | (filler_[cell] & -Symbol{placed == kNoSymbol}));
      if (message.empty() || placed != kNoSymbol) continue;
      set(cell, message.front());
      message = message.subspan(1);
      message_end_ = cell + 1;
    }
  }
}

bool Filling::holds(Symbols word, Stroke stroke) const {
  const Cell step = board_.shape().step(stroke.direction);
  const auto spells = [&](auto first, auto last) {
    Cell cell = stroke.start - step;
    return std::all_of(first, last,
                       [&](Symbol symbol) { return symbols_[cell += step] == symbol; });
  };
  return spells(word.begin(), word.end()) || spells(word.rbegin(), word.rend());
}

bool Filling::completes(const Taboo& taboo, Cell cell, Effort& effort) const {
  const std::size_t longest = taboo.automaton.longest_word();
  const Letter* const middle = board_.cells() + cell;
  effort.spend(16 * longest);
  bool is_complete = false;
  for (const Direction direction : kDirections) {
    const Cell step = board_.shape().step(direction);
    const Letter* at = middle;
    for (std::size_t back = 1; back < longest && *(at - step) != kHole; ++back) at -= step;
    Automaton::State state = Automaton::kRoot;
    for (; at != middle; at += step) state = taboo.automaton.next(state, *at);
    for (std::size_t needed = 1; needed <= longest && *at != kHole; ++needed, at += step) {
      state = taboo.automaton.next(state, *at);
      taboo.automaton.for_each_word_ending(state, [&](std::span<const WordIndex> words) {
        is_complete = is_complete || taboo.words[words[0]].size() >= needed;
      });
      if (is_complete) return true;
    }
  }
  return false;
}

void Filling::redraw(Cell cell, std::span<const Taboo> taboos, Effort& effort) {
  constexpr std::size_t kLikelyTries = 4;
  constexpr std::size_t kMostTries = 64;
  const Symbols letters = blueprint_.filler();
  const Symbol alphabet = blueprint_.filler_alphabet();
  Symbol& symbol = filler_[cell];
  // After a few likely letters it goes round the alphabet, where the rare ones are safest.
  for (std::size_t tries = 0; tries < std::min(kLikelyTries + alphabet, kMostTries); ++tries) {
    symbol =
        tries < kLikelyTries ? letters[effort.random.below(letters.size())] : symbol % alphabet + 1;
    set(cell, symbol);
    if (std::ranges::none_of(taboos,
                             [&](const Taboo& taboo) { return completes(taboo, cell, effort); }))
      return;
  }
}

}  // namespace puzzlemill::wordsearch::generator
