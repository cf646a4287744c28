#include "wordsearch/generate/arrangement.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlemill::wordsearch::generator {

void Arrangement::put_unlifted() {
  placement_.clear(effort_.random);
  effort_.spend(static_cast<std::size_t>(recipe_.area().frame().size()) + 40 * words.size());
  for (std::uint32_t index = 0; index < words.size(); ++index) {
    const PlacedWord& placed = words[index];
    if (!placed.is_lifted) placement_.put(recipe_.symbols_of(placed.word), placed.start, index);
  }
}

std::size_t Arrangement::place_lifted(bool is_snug) {
  put_unlifted();
  std::size_t homeless = 0;
  for (std::uint32_t index = 0, failures = 0; index < words.size(); ++index) {
    constexpr std::uint32_t kHopeless = 16;
    PlacedWord& placed = words[index];
    if (!placed.is_lifted) continue;
    const Symbols symbols = recipe_.symbols_of(placed.word);
    std::optional<WordStart> found;
    if (failures < kHopeless && !effort_.is_spent()) {
      found = is_snug ? placement_.find_snug_place(symbols, effort_)
                      : placement_.find_place(symbols, effort_);
    }
    if (found) {
      placed.start = *found;
      placed.is_lifted = false;
      placement_.put(symbols, *found, index);
    } else {
      homeless += symbols.size();
      ++failures;
    }
  }
  const std::size_t free = recipe_.area().cell_count() - placement_.cells_used();
  return homeless + recipe_.message().size() - std::min(free, recipe_.message().size());
}

/// Lifts a few words again and again, and keeps each new layout that is no worse.
bool Arrangement::pack() {
  constexpr std::size_t kShakes = 2000;
  std::size_t least = place_lifted(true);
  best_ = words;
  for (std::size_t shake = 0; least > 0 && shake < kShakes && !effort_.is_spent(); ++shake) {
    words = best_;
    for (std::uint32_t lifts = 2 + effort_.random.below(5); lifts > 0; --lifts)
      words[effort_.random.below(words.size())].is_lifted = true;
    const std::size_t homeless = place_lifted(true);
    if (homeless <= least) least = homeless, best_ = words;
  }
  return least == 0;
}

/// As pack() does, it keeps each new layout that is no worse.
bool Arrangement::cover() {
  const std::size_t shakes = 2000 + 10 * recipe_.area().cell_count();
  std::size_t least = add_covering_words();
  best_ = words;
  for (std::size_t shake = 0; least > 0 && shake < shakes && !effort_.is_spent(); ++shake) {
    words = best_;
    lift_some_neighbours();
    const std::size_t uncovered = add_covering_words();
    if (uncovered <= least) least = uncovered, best_ = words;
  }
  return least == 0;
}

/// Goes once through some of the pool. Returns how many cells are still to be covered.
std::size_t Arrangement::add_covering_words() {
  std::erase_if(words, [](const PlacedWord& placed) { return placed.is_lifted; });
  put_unlifted();
  const auto pool = recipe_.pool();
  const std::size_t to_cover = recipe_.area().cell_count() - recipe_.message().size();
  const std::size_t tries = std::min(pool.size(), 200 + to_cover - placement_.cells_used());
  std::size_t step = 0;
  while (std::gcd(step, pool.size()) != 1) step = 1 + effort_.random.below(pool.size());
  std::size_t at = effort_.random.below(pool.size());
  for (std::size_t left = tries; left > 0 && placement_.cells_used() < to_cover; --left) {
    const Word& word = pool[at = (at + step) % pool.size()];
    effort_.spend(words.size() / 2);
    if (effort_.is_spent() || is_nested(word)) continue;
    const Symbols symbols = recipe_.symbols_of(word);
    const auto found =
        placement_.find_covering_place(symbols, to_cover - placement_.cells_used(), effort_);
    if (!found) continue;
    placement_.put(symbols, *found, static_cast<std::uint32_t>(words.size()));
    words.push_back({word, *found, false});
  }
  return to_cover - placement_.cells_used();
}

/// Whether it lies inside one of the words, or one of them inside it.
bool Arrangement::is_nested(const Word& word) const {
  const auto has = [&](const Word& outer, const Word& inner) {
    return (inner.symbol_set & ~outer.symbol_set) == 0 &&
           lies_inside(recipe_.symbols_of(inner), recipe_.symbols_of(outer));
  };
  return std::ranges::any_of(words, [&](const PlacedWord& placed) {
    return has(placed.word, word) || has(word, placed.word);
  });
}

/// Freed cells are of most use when they lie together.
void Arrangement::lift_some_neighbours() {
  if (words.empty()) return;
  const Frame& frame = recipe_.area().frame();
  const auto middle_of = [&](const PlacedWord& placed) {
    return frame.square(placed.start.cell)
        .moved(placed.start.direction, static_cast<int>(placed.word.length / 2));
  };
  PlacedWord& first = words[effort_.random.below(words.size())];
  first.is_lifted = true;
  const auto distance_of = [&, from = middle_of(first)](const PlacedWord* placed) {
    const Square to = middle_of(*placed);
    return std::abs(to.row - from.row) + std::abs(to.col - from.col);
  };
  for (std::uint32_t lifts = effort_.random.below(3); lifts > 0; --lifts) {
    PlacedWord* nearest = &words[effort_.random.below(words.size())];
    for (std::size_t draws = words.size() / 3; draws > 0; --draws) {
      PlacedWord* other = &words[effort_.random.below(words.size())];
      if (!other->is_lifted && distance_of(other) < distance_of(nearest)) nearest = other;
    }
    nearest->is_lifted = true;
  }
}

}  // namespace puzzlemill::wordsearch::generator
