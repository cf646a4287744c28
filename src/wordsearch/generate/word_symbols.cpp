#include "wordsearch/generate/word_symbols.hpp"

#include <algorithm>
#include <unordered_set>

namespace puzzlemill::wordsearch::generator {

Word WordSymbols::add(std::string_view text, std::uint32_t entry, SymbolTable& table) {
  Word word = {entry, static_cast<std::uint32_t>(symbols_.size()), 0, 0};
  table.spell(text, symbols_);
  word.length = static_cast<std::uint32_t>(symbols_.size()) - word.start;
  for (const Symbol symbol : (*this)[word]) word.symbol_set |= std::uint64_t{1} << (symbol % 64);
  return word;
}

std::vector<Word> WordSymbols::add_different(std::span<const std::string> texts,
                                             SymbolTable& table) {
  const auto hash = [&](const Word& word) {
    std::size_t sum = 0;
    for (const Symbol symbol : (*this)[word]) sum = sum * 1021 + symbol;
    return sum;
  };
  const auto equal = [&](const Word& a, const Word& b) {
    return std::ranges::equal((*this)[a], (*this)[b]);
  };
  std::unordered_set<Word, decltype(hash), decltype(equal)> seen(texts.size(), hash, equal);
  std::vector<Word> words;
  for (std::uint32_t entry = 0; entry < texts.size(); ++entry) {
    const Word word = add(texts[entry], entry, table);
    if (word.length > 0 && seen.insert(word).second) {
      words.push_back(word);
    } else {
      symbols_.resize(word.start);
    }
  }
  return words;
}

void add_codes(Symbols word, WordSet& codes) {
  for (const Symbol symbol : word) codes.letters().append(static_cast<char>(code_of(symbol)));
  codes.end_word();
}

bool lies_inside(Symbols part, Symbols whole) {
  return std::search(whole.begin(), whole.end(), part.begin(), part.end()) != whole.end() ||
         std::search(whole.begin(), whole.end(), part.rbegin(), part.rend()) != whole.end();
}

}  // namespace puzzlemill::wordsearch::generator
