#include "wordsearch/encode/speller.hpp"

#include <utility>

namespace puzzlemill::wordsearch {

bool Speller::spell(const SymbolWords& words, Symbols grid, const LongCells& long_cells,
                    CellSpellings& spellings) {
  if (long_cells.size() > LongCells::kMostIndexed) return false;
  spellings.cells.clear();
  spellings.words.clear();
  branches_.clear();
  const Symbol* const letters = words.all().data();
  const std::size_t size = words.all().size();
  steps_left_ = 16 * std::ssize(words.all()) + 1024;
  bool knows_grid = false;
  // One loop over all the letters: the end of a loop for each word would be mispredicted.
  WordIndex word = 0;
  for (std::size_t at = 0; at < size; ++at) {
    if (long_cells.first_beginning(letters[at], letters[at + 1]) == kHole) [[likely]] {
      continue;
    }
    if (!std::exchange(knows_grid, true)) note_cells(grid);
    while (words.end_of(word) <= at) ++word;
    spell_word(words[word], word, long_cells, spellings);
    if (steps_left_ < 0) return false;
    at = words.end_of(word) - 1;
  }
  return true;
}

void Speller::note_cells(Symbols grid) {
  if (stamp_ == 0 || ++stamp_ == 0) {
    last_seen_.assign(kSlots, 0);
    stamp_ = 1;
  }
  std::uint8_t* const last_seen = last_seen_.data();
  const std::uint8_t stamp = stamp_;
#pragma GCC unroll 8
  for (const Symbol cell : grid) last_seen[cell % kSlots] = stamp;
}

/// Where several cells fit, it follows one and comes back later to the others.
[[gnu::noinline]] void Speller::spell_word(Symbols letters, WordIndex word,
                                           const LongCells& long_cells, CellSpellings& spellings) {
  const auto is_in_grid = [last_seen = last_seen_.data(), stamp = stamp_](Symbol cell) {
    return last_seen[cell % kSlots] == stamp;
  };
  const Symbol* const end = letters.data() + letters.size();
  const auto may_go_on = [&](const Symbol* from) {
    return from == end || is_in_grid(*from) ||
           long_cells.first_beginning(from[0], from[1]) != kHole;
  };
  Symbol* const cells = at_least(cells_, letters.size());
  Symbol* to = cells;
  for (const Symbol* at = letters.data(); steps_left_ >= 0;) {
    // The next cell, and the letters after it.
    Symbol next = kHole;
    const Symbol* rest = at + 1;
    if (at == end) {
      spellings.cells.add({cells, to});
      spellings.words.push_back(word);
      steps_left_ -= to - cells;
    } else {
      if (is_in_grid(*at) && may_go_on(rest)) next = *at;
      for (Symbol cell = long_cells.first_beginning(at[0], at[1]); cell != kHole;) {
        const LongCells::Entry& entry = long_cells[cell];
        steps_left_ -= entry.length / 2;
        if (is_in_grid(cell) && long_cells.begins(entry, {at, end})) {
          if (next != kHole)
            branches_.push_back({next, static_cast<std::uint32_t>(to - cells), rest});
          next = cell;
          rest = at + entry.length;
        }
        cell = entry.next_in_chain;
      }
    }
    if (next == kHole) {
      if (branches_.empty()) return;
      next = branches_.back().cell;
      to = cells + branches_.back().cells_before;
      rest = branches_.back().rest;
      branches_.pop_back();
    }
    --steps_left_;
    *to++ = next;
    at = rest;
  }
}

}  // namespace puzzlemill::wordsearch
