#include "wordsearch/generate/decoys.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {
namespace {

/// Forwards or backwards.
bool holds_a_word(Symbols text, const Automaton& words) {
  Automaton::State forwards = Automaton::kRoot;
  Automaton::State backwards = Automaton::kRoot;
  for (std::size_t at = 0; at < text.size(); ++at) {
    forwards = words.next(forwards, code_of(text[at]));
    backwards = words.next(backwards, code_of(text[text.size() - 1 - at]));
    if (words.ends_a_word(forwards) || words.ends_a_word(backwards)) return true;
  }
  return false;
}

}  // namespace

bool DecoyPicker::add_to(std::vector<PlacedWord>& words, const WordSet& codes,
                         const CompiledRecipe& recipe, Effort& effort) {
  constexpr std::uint32_t kShortestWord = 3;
  const Automaton& listed = codes.indexed(listed_);
  const Automaton& avoided = recipe.avoided().codes().indexed(unused_);
  effort.spend(50 * codes.letter_count());
  candidates_.clear();
  for (const PlacedWord& placed : words) {
    if (placed.word.length < kShortestWord || recipe.is_secret(placed.word.entry)) continue;
    Word decoy = placed.word;
    --decoy.length;
    const Symbols symbols = recipe.symbols_of(decoy);
    if (!holds_a_word(symbols, listed) && !holds_a_word(symbols, avoided))
      candidates_.push_back(decoy);
  }
  if (candidates_.empty()) return false;
  // No word has a second decoy until each has one.
  for (std::size_t count = 0; count < recipe.given().decoys; ++count) {
    const std::size_t at = count % candidates_.size();
    std::swap(candidates_[at], candidates_[at + effort.random.below(candidates_.size() - at)]);
    words.push_back({candidates_[at]});
  }
  return true;
}

}  // namespace puzzlemill::wordsearch::generator
