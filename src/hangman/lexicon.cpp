#include "hangman/lexicon.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include "base/embedded.hpp"

namespace puzzlemill::hangman {
namespace {

template <class Visit>
void for_each_entry(std::string_view lines, const Lettering& lettering, Visit visit) {
  for_each_line(lines, [&](std::string_view line) {
    const std::string_view entry = text::trim(line);
    bool is_word = !entry.empty();
    for_each_sign(entry, lettering,
                  [&](const Sign& sign) { is_word = is_word && sign.is_letter(); });
    if (is_word) visit(entry);
  });
}

constexpr std::uint64_t pair_of(LetterId first, LetterId second) {
  return std::uint64_t{first} << 32 | second;
}

}  // namespace

Lexicon::Lexicon(std::string lines, const Lettering& lettering)
    : lines_(std::move(lines)), lettering_(lettering) {
  learn_alphabet(lines_);
  learn_words(lines_);
  for (auto& [length, words] : by_length_) {
    words.index = std::make_unique<Lazy<LengthIndex>>([&letters = words.letters, size = length] {
      return std::make_unique<LengthIndex>(letters, size);
    });
  }
}

const Lexicon& Lexicon::embedded() {
  static const Lexicon kEmbedded{std::string(embedded::kWords)};
  return kEmbedded;
}

const Lexicon& Lexicon::with(const Lettering& lettering) const {
  if (lettering == lettering_) return *this;
  const std::scoped_lock lock(others_mutex_);
  const auto found = std::ranges::find(others_, lettering, &Lexicon::lettering_);
  return found != others_.end()
             ? **found
             : *others_.emplace_back(std::make_unique<Lexicon>(lines_, lettering));
}

void Lexicon::learn_alphabet(std::string_view lines) {
  std::unordered_set<std::string> seen;
  const auto learn = [&](const Sign& sign) {
    if (seen.insert(sign.key).second) alphabet_.push_back(sign);
  };
  for_each_sign("abcdefghijklmnopqrstuvwxyz", lettering_, learn);
  for_each_entry(lines, lettering_,
                 [&](std::string_view entry) { for_each_sign(entry, lettering_, learn); });
  // Of the letters that share a key, a player names the plain one.
  for (Sign& letter : alphabet_) {
    if (lettering_ != Lettering() && text::count_graphemes(letter.key) == 1)
      letter.shown = sign_of(letter.key, lettering_).shown;
  }
  std::ranges::sort(alphabet_, {}, &Sign::key);
}

void Lexicon::learn_words(std::string_view lines) {
  std::unordered_set<std::u32string> seen;
  std::vector<std::size_t> words_with(alphabet_.size());
  for_each_entry(lines, lettering_, [&](std::string_view entry) {
    std::u32string letters;
    std::string spelling;
    text::for_each_grapheme(entry, [&](std::string_view grapheme) {
      const Sign& sign = sign_of(grapheme, lettering_);
      letters += static_cast<char32_t>(id_of(sign));
      // Folding would take the place of ß, and the final form of ς.
      spelling += grapheme == sign.shown && text::count_graphemes(sign.key) == 1
                      ? std::string_view(sign.key)
                      : grapheme;
    });
    if (!seen.insert(letters).second) return;
    if (lettering_ != Lettering()) spelling = lettering_.language.lower_case(entry);
    Words& words = by_length_[letters.size()];
    words.letters.insert(words.letters.end(), letters.begin(), letters.end());
    words.spellings.push_back(std::move(spelling));
    std::ranges::sort(letters);
    std::for_each(letters.begin(), std::unique(letters.begin(), letters.end()),
                  [&](char32_t letter) { ++words_with[letter]; });
  });
  usual_order_.resize(alphabet_.size());
  std::iota(usual_order_.begin(), usual_order_.end(), 0);
  std::ranges::stable_sort(usual_order_, std::greater(),
                           [&](LetterId letter) { return words_with[letter]; });
}

LetterId Lexicon::id_of(const Sign& sign) const {
  // A short cut, since the alphabet starts with A to Z but for odd keys such as "ss".
  const auto guess = static_cast<LetterId>(sign.key.empty() ? -1 : sign.key[0] - 'a');
  if (guess < alphabet_.size() && alphabet_[guess].key == sign.key) return guess;
  const auto found = std::ranges::lower_bound(alphabet_, sign.key, {}, &Sign::key);
  return found != alphabet_.end() && found->key == sign.key
             ? static_cast<LetterId>(found - alphabet_.begin())
             : kForeign;
}

const LengthIndex* Lexicon::index(std::size_t length) const {
  const auto found = by_length_.find(length);
  return found == by_length_.end() ? nullptr : &**found->second.index;
}

std::unique_ptr<Lexicon::PairCounts> Lexicon::count_pairs() const {
  auto counts = std::make_unique<PairCounts>();
  for (const auto& [length, words] : by_length_) {
    for (std::size_t at = 0; at < words.letters.size(); ++at) {
      const LetterId letter = words.letters[at];
      ++(*counts)[pair_of(letter, kHidden)];
      ++(*counts)[pair_of(at % length == 0 ? kForeign : words.letters[at - 1], letter)];
      if ((at + 1) % length == 0) ++(*counts)[pair_of(letter, kForeign)];
    }
  }
  return counts;
}

std::unique_ptr<ContextCounts> Lexicon::list_contexts() const {
  auto contexts = std::make_unique<ContextCounts>(usual_order_);
  for (const auto& [length, words] : by_length_) {
    for (std::size_t at = 0; at < words.letters.size(); at += length)
      contexts->add_word(std::span(words.letters).subspan(at, length));
  }
  return contexts;
}

std::uint64_t Lexicon::pair_count(LetterId first, LetterId second) const {
  const PairCounts& counts = *pair_counts_;
  const auto found =
      counts.find(pair_of(first == kHidden ? second : first, first == kHidden ? kHidden : second));
  return found == counts.end() ? 0 : found->second;
}

}  // namespace puzzlemill::hangman
