#include "wordsearch/generate/avoided_words.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/strings.hpp"

namespace puzzlemill::wordsearch::generator {

AvoidedWords::AvoidedWords(const Recipe& recipe, SymbolTable& table, Symbol largest)
    : has_rude_words_(recipe.avoids_rude_words),
      shared_(recipe.avoided_in_all),
      own_(recipe.avoided) {
  Texts all;
  for_each_line(has_rude_words_ ? embedded::kRudeWords : "", [&](std::string_view word) {
    all.emplace_back(word);
    // There the capital I is a letter of its own, but reads the same to an English eye.
    if (table.style().language.has_dotless_i()) all.push_back(text::Language().upper_case(word));
  });
  if (shared_) all.insert(all.end(), shared_->begin(), shared_->end());
  all.insert(all.end(), own_.begin(), own_.end());
  words_ = symbols_.add_different(all, table);
  std::erase_if(words_,
                [&](const Word& word) { return std::ranges::max(symbols_[word]) > largest; });
  for (const Word& word : words_) add_codes(symbols_[word], codes_);
  codes_.share();
}

}  // namespace puzzlemill::wordsearch::generator
