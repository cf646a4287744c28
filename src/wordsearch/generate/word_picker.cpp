#include "wordsearch/generate/word_picker.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {

bool WordPicker::clashes(const Word& inner, const Word& outer) {
  const bool is_inside = lies_inside(recipe_.symbols_of(inner), recipe_.symbols_of(outer));
  if (is_inside) clash_ = {&inner, &outer};
  return is_inside;
}

bool WordPicker::pick(std::size_t reach, Effort& effort) {
  const std::size_t wanted = recipe_.given().word_count;
  is_picked_.resize(recipe_.pool().size());
  for (const Word* word : picked_) mark(word, false);
  picked_.clear();
  symbol_sets_.clear();
  for (std::size_t draws = 0; picked_.size() < wanted; ++draws) {
    if (draws > 64 * wanted + 1000 || effort.is_spent()) return false;
    const std::uint32_t drawn = effort.random.below(reach);
    effort.spend(1);
    if (is_picked_[drawn]) continue;
    const Word& word = recipe_.pool()[drawn];
    // A large pool is mostly out of the cache.
    __builtin_prefetch(recipe_.symbols_of(word).data());
    __builtin_prefetch(&recipe_.given().pool[word.entry]);
    effort.spend(picked_.size() / 2);
    std::size_t rivals = 0;
    std::size_t rival = 0;
    for (std::size_t at = 0; at < symbol_sets_.size(); ++at) {
      const std::uint64_t common = symbol_sets_[at] & word.symbol_set;
      if (common != symbol_sets_[at] && common != word.symbol_set) continue;
      effort.spend(word.length);
      if (clashes(word, *picked_[at]) || clashes(*picked_[at], word)) ++rivals, rival = at;
    }
    if (rivals == 0) {
      picked_.push_back(&word);
      symbol_sets_.push_back(word.symbol_set);
      mark(&word, true);
    } else if (rivals == 1 && draws > 2 * wanted) {
      // Words are scarce. Trading CAT for CATS may let CATTLE in as well.
      mark(std::exchange(picked_[rival], &word), false);
      symbol_sets_[rival] = word.symbol_set;
      mark(&word, true);
    }
  }
  return true;
}

}  // namespace puzzlemill::wordsearch::generator
