#include "wordsearch/generate/filler.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr std::size_t kSampleSize = 8192;  // It stays in the first-level cache.

void append_sample(Symbols text, std::size_t size, std::vector<Symbol>& sample) {
  if (size == text.size()) return void(sample.insert(sample.end(), text.begin(), text.end()));
  for (std::size_t at = 0; at < size; ++at) {
    // Each from a stretch of its own, since a fixed step could keep time with the words' length.
    const std::size_t from = at * text.size() / size;
    sample.push_back(text[from + scale(mix(at), (at + 1) * text.size() / size - from)]);
  }
}

}  // namespace

void Filler::imitate(Symbols text) {
  sample_.clear();
  append_sample(text, std::min(kSampleSize, text.size()), sample_);
  set_letters(text, {});
}

void Filler::blend(Symbols words, Symbols alphabet) {
  sample_.clear();
  append_sample(words, std::min(kSampleSize / 2, words.size()), sample_);
  set_letters(words, alphabet);
  const std::size_t rounds = std::max<std::size_t>(1, sample_.size() / letters_.size());
  for (std::size_t round = 0; round < rounds; ++round)
    append_sample(letters_, std::min(kSampleSize / 2, letters_.size()), sample_);
}

void Filler::set_letters(Symbols some, Symbols more) {
  is_letter_.clear();
  for (const Symbols symbols : {some, more}) {
    for (const Symbol symbol : symbols) {
      if (symbol >= is_letter_.size()) is_letter_.resize(2 * symbol + 32);
      is_letter_[symbol] = 1;
    }
  }
  letters_.clear();
  for (Symbol symbol = 0; symbol < is_letter_.size(); ++symbol) {
    if (is_letter_[symbol] != 0) letters_.push_back(symbol);
  }
}

void Filler::leave_out(Symbol symbol) {
  std::erase(sample_, symbol);
  std::erase(letters_, symbol);
}

Symbol Filler::after(Symbol letter) const {
  const auto next = std::ranges::upper_bound(letters_, letter);
  return next == letters_.end() ? letters_.front() : *next;
}

}  // namespace puzzlemill::wordsearch::generator
