#include "wordsearch/generate/recipe.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>
#include "base/random.hpp"
#include "text/printable.hpp"

namespace puzzlemill::wordsearch::generator {

void add_codes(Symbols word, WordSet& codes) {
  for (const Symbol symbol : word) codes.letters().append(static_cast<char>(code_of(symbol)));
  codes.end_word();
}

Problem CompiledRecipe::compile(Recipe recipe) {
  recipe_ = std::move(recipe);
  pool_ = spell_all(recipe_.pool, symbol_table_);
  constexpr std::size_t kFillerSample = 8192;  // It stays in the first-level cache.
  filler_.resize(std::min(kFillerSample, symbols_.size()));
  for (std::size_t at = 0; at < filler_.size(); ++at) {
    // Each from a stretch of its own, since a fixed step could keep time with the words' length.
    const std::size_t from = at * symbols_.size() / filler_.size();
    filler_[at] =
        symbols_[from + scale(mix(at), (at + 1) * symbols_.size() / filler_.size() - from)];
  }
  filler_alphabet_ = symbol_table_.size();
  symbol_table_.spell(recipe_.message, message_);
  if (message_.empty() && !recipe_.message.empty()) return bad_field("the message has no letters");
  if (pool_.size() < recipe_.word_count) {
    return bad_field("the list has only {}, and --word-count is {}",
                     counted(pool_.size(), "different word"), recipe_.word_count);
  }
  std::ranges::stable_sort(pool_, {}, &Word::length);
  if (auto problem = drop_overlong()) return problem;
  learn_avoided();
  return check_room();
}

/// Leaves out entries without letters, and those that fold like an earlier one.
std::vector<CompiledRecipe::Word> CompiledRecipe::spell_all(const std::vector<std::string>& entries,
                                                            SymbolTable& symbol_table) {
  const auto hash = [&](const Word& word) {
    std::size_t sum = 0;
    for (const Symbol symbol : symbols_of(word)) sum = sum * 1021 + symbol;
    return sum;
  };
  const auto equal = [&](const Word& a, const Word& b) {
    return std::ranges::equal(symbols_of(a), symbols_of(b));
  };
  std::unordered_set<Word, decltype(hash), decltype(equal)> seen(entries.size(), hash, equal);
  std::vector<Word> words;
  for (std::uint32_t entry = 0; entry < entries.size(); ++entry) {
    Word word = {entry, static_cast<std::uint32_t>(symbols_.size()), 0, 0};
    symbol_table.spell(entries[entry], symbols_);
    word.length = static_cast<std::uint32_t>(symbols_.size()) - word.start;
    for (const Symbol symbol : symbols_of(word))
      word.symbol_set |= std::uint64_t{1} << (symbol % 64);
    if (word.length > 0 && seen.insert(word).second) {
      words.push_back(word);
    } else {
      symbols_.resize(word.start);
    }
  }
  return words;
}

Problem CompiledRecipe::drop_overlong() {
  std::size_t longest = 0;
  for (const Direction direction : kDirections) {
    if (has(recipe_.directions, direction))
      longest = std::max(longest, frame().longest_line(direction));
  }
  const auto overlong = std::ranges::upper_bound(pool_, longest, {}, &Word::length);
  const auto fitting = static_cast<std::size_t>(overlong - pool_.begin());
  if (fitting < recipe_.word_count) {
    return bad_field(
        "--word-count is {}, but the grid is long enough for only {} of the words: {} has {} "
        "letters, and a line at most {}",
        recipe_.word_count, fitting, text::quoted(spelling_of(*overlong)), overlong->length,
        longest);
  }
  pool_.resize(fitting);
  return {};
}

Problem CompiledRecipe::check_room() const {
  const std::size_t cells = recipe_.rows * recipe_.cols;
  if (message_.size() >= cells) {
    return bad_field("the message has {}, which leaves none of the {} cells for words",
                     counted(message_.size(), "letter"), cells);
  }
  std::size_t letters = 0;
  for (const Word& word : pool().first(recipe_.word_count)) letters += word.length;
  // A cell holds at most one word on each axis.
  const auto axes =
      static_cast<std::size_t>(std::popcount((recipe_.directions | recipe_.directions >> 4) & 0xF));
  if (letters <= axes * (cells - message_.size())) return {};
  return bad_field(
      "even the {} shortest words have {} letters, too many for {}; raise --size or lower "
      "--word-count",
      recipe_.word_count, letters, counted(cells - message_.size(), "cell"));
}

void CompiledRecipe::learn_avoided() {
  SymbolTable wider = symbol_table_;
  avoided_ = spell_all(recipe_.avoided, wider);
  std::erase_if(avoided_, [&](const Word& word) {
    return std::ranges::max(symbols_of(word)) > symbol_table_.size();
  });
  for (const Word& word : avoided_) add_codes(symbols_of(word), avoided_codes_);
  avoided_codes_.share();
}

}  // namespace puzzlemill::wordsearch::generator
