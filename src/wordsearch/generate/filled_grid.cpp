#include "wordsearch/generate/filled_grid.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {

void FilledGrid::begin() {
  frame_ = recipe_.area().frame();
  filler_.resize(frame_.size());
  symbols_.assign(frame_.size(), kNoSymbol);
  codes_.assign(frame_.size() + 2 * margin(), kHole);
}

void FilledGrid::draw_filler(Random& random) {
  const Symbols letters = recipe_.filler().sample();
  std::uint64_t bits = 0;
  for (std::size_t cell = 0; cell < filler_.size(); ++cell, bits >>= 16) {
    if (cell % 4 == 0) bits = random.next();
    filler_[cell] = letters[(bits & 0xFFFF) * letters.size() >> 16];
  }
  for (const Cell hole : recipe_.area().holes()) filler_[hole] = kNoSymbol;
}

void FilledGrid::set(Cell cell, Symbol symbol) {
  symbols_[cell] = symbol;
  codes_[margin() + cell] = code_of(symbol);
}

void FilledGrid::compose() {
  const Frame frame = frame_;  // A store of a code could alias the member.
  Symbols message = recipe_.message();
  message_end_ = 0;
  for (int row = 0; row < frame.rows; ++row) {
    for (Cell cell = frame.cell({row, 0}), end = cell + frame.cols; cell < end; ++cell) {
      const Symbol placed = placement_.at(cell);
      set(cell, placed | (filler_[cell] & -Symbol{placed == kNoSymbol}));
      if (message.empty() || placed != kNoSymbol || filler_[cell] == kNoSymbol) continue;
      set(cell, message.front());
      message = message.subspan(1);
      message_end_ = cell + 1;
    }
  }
  for (const Cell hole : recipe_.area().holes()) codes_[margin() + hole] = kHole;
}

bool FilledGrid::holds(Symbols word, WordStart start) const {
  const Cell step = frame_.step(start.direction);
  const auto spells = [&](auto first, auto last) {
    Cell cell = start.cell - step;
    return std::all_of(first, last,
                       [&](Symbol symbol) { return symbols_[cell += step] == symbol; });
  };
  return spells(word.begin(), word.end()) || spells(word.rbegin(), word.rend());
}

bool FilledGrid::completes(const ForbiddenWords& list, Cell cell, Effort& effort) const {
  const std::size_t longest = list.automaton.longest_word();
  const Letter* const middle = codes() + cell;
  effort.spend(16 * longest);
  bool is_complete = false;
  for (const Direction direction : kDirections) {
    const Cell step = frame_.step(direction);
    const Letter* at = middle;
    for (std::size_t back = 1; back < longest && *(at - step) != kHole; ++back) at -= step;
    Automaton::State state = Automaton::kRoot;
    for (; at != middle; at += step) state = list.automaton.next(state, *at);
    for (std::size_t needed = 1; needed <= longest && *at != kHole; ++needed, at += step) {
      state = list.automaton.next(state, *at);
      list.automaton.for_each_word_ending(state, [&](std::span<const WordIndex> words) {
        is_complete = is_complete || list.words[words[0]].size() >= needed;
      });
      if (is_complete) return true;
    }
  }
  return false;
}

bool FilledGrid::redraw(Cell cell, std::span<const ForbiddenWords> forbidden, Effort& effort) {
  constexpr std::size_t kLikelyTries = 4;
  constexpr std::size_t kMostTries = 64;
  const Filler& filler = recipe_.filler();
  const Symbols letters = filler.sample();
  const std::size_t alphabet = filler.letters().size();
  Symbol& symbol = filler_[cell];
  // After a few likely letters it goes round the alphabet, where the rare ones are safest.
  for (std::size_t tries = 0; tries < std::min(kLikelyTries + alphabet, kMostTries); ++tries) {
    symbol =
        tries < kLikelyTries ? letters[effort.random.below(letters.size())] : filler.after(symbol);
    set(cell, symbol);
    if (std::ranges::none_of(
            forbidden, [&](const ForbiddenWords& list) { return completes(list, cell, effort); }))
      return true;
  }
  return false;
}

}  // namespace puzzlemill::wordsearch::generator
