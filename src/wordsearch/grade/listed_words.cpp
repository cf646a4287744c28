#include "wordsearch/grade/listed_words.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

bool is_a_few_letters(PaddedText text) {
  return text.size() <= count_while(letters_in(load<Bytes16>(text.data())));
}

/// Whether a token is a further part of the word before it.
bool continues_a_word(const Token* token) {
  return token->is_text() && token[-1].is_text() && token->gap <= Token::kUnderscore &&
         !token->stands_alone && !token[-1].stands_alone;
}

/// The next letter of a word that is spelled out, or null.
const Token* next_letter(const Token* letter) {
  const Token* next = letter + 1;
  if (next->kind == Token::kDash || next->kind == Token::kComma || next->kind == Token::kLink ||
      next->kind == Token::kFullStop || next->is(Term::kArrow))
    ++next;
  return next->is_one_letter() && !next->stands_alone && !continues_a_word(next + 1) ? next
                                                                                     : nullptr;
}

}  // namespace

PaddedText ListedWords::key_of(PaddedText text, bool is_respelled) {
  key_.clear();
  if (is_respelled) {
    respelled_.clear();
    language_.append_respelled(text, folding_.case_sensitive, respelled_);
    text = respelled_.view();
  }
  if (is_a_few_letters(text)) [[likely]] {
    if (folding_.case_sensitive) return text;
    store(key_.data(), load<Bytes16>(text.data()) | 0x20);
    key_.truncate(text.size());
    return key_.view();
  }
  text::append_folded(text, folding_, key_);
  // No token has ASCII's symbols.
  key_.commit(std::remove_if(key_.data(), key_.data() + key_.size(), [](char byte) {
    return byte > 0 && text::category_of(static_cast<char32_t>(byte)) == text::Category::kSymbol;
  }));
  return key_.view();
}

void ListedWords::add(PaddedText key, WordIndex word) {
  by_key_.add(key, word);
  if (key.empty()) return;
  // An accent may be written after its letter.
  if ((key[0] & 0x80) != 0) sizes_by_initial_.fill(~0U);
  // A spelling of A to Z has the size of its key, and so has one with a sharp s.
  const bool has_one_size = !folding_.ignore_accents && is_a_few_letters(key);
  sizes_by_initial_[initial_of(key)] |= has_one_size ? 1U << key.size() : ~0U;
}

void ListedWords::read(const Solution& solution, const Options& options) {
  folding_ = options.folding;
  const text::Language language(options.language);
  language_ = language.respells() ? language : text::Language();
  by_key_.clear();
  spellings_.clear();
  is_present_.clear();
  longest_ = 0;
  has_phrases_ = false;
  // Beyond ASCII, a first byte says little of what a token folds to.
  std::fill_n(sizes_by_initial_.begin(), 0x80, language_ == text::Language() ? 0 : ~0U);
  std::fill_n(sizes_by_initial_.begin() + 0x80, 0x80, ~0U);
  for (const Entry& entry : solution.entries) {
    const PaddedText text = solution.spellings[entry.word];
    const PaddedText key = key_of(text, false);
    const WordIndex* const same = by_key_.find(key);
    const auto word = same != nullptr ? *same : static_cast<WordIndex>(spellings_.size());
    if (same == nullptr) {
      add(key, word);
      spellings_.push_back(text);
      is_present_.push_back(0);
    }
    is_present_[word] |= entry.count > 0 ? 1 : 0;
    longest_ = std::max(longest_, text.size());
    if (is_a_few_letters(text)) continue;
    text::for_each_code_point(text, [&](char32_t character) {
      has_phrases_ = has_phrases_ || text::category_of(character) >= text::Category::kSymbol;
    });
  }
  // These come second, so that a word's own spelling always finds it.
  for (WordIndex word = 0; language_ != text::Language() && word < size(); ++word) {
    if (const PaddedText key = key_of(spellings_[word], true); by_key_.find(key) == nullptr)
      add(key, word);
  }
  present_ = static_cast<std::size_t>(std::ranges::count(is_present_, 1));
}

std::optional<WordIndex> ListedWords::find(PaddedText text) {
  const WordIndex* word = by_key_.find(key_of(text, false));
  if (word == nullptr && language_ != text::Language()) word = by_key_.find(key_of(text, true));
  return word != nullptr ? std::optional(*word) : std::nullopt;
}

ListedWords::Named ListedWords::spelled_at(const Token* first) {
  const Token* const before = first - (first[-1].is_text() ? 1 : 2);
  if (before->is_one_letter() && next_letter(before) == first) return {};
  joined_.clear();
  const Token* last = first;
  for (const Token* letter = first; letter != nullptr; letter = next_letter(letter)) {
    joined_.append(letter->text);
    last = letter;
  }
  const auto word = last == first ? std::nullopt : find(joined_.view());
  return word ? Named{*word, static_cast<std::size_t>(last + 1 - first)} : Named();
}

ListedWords::Named ListedWords::named_at(const Token* first) {
  if (continues_a_word(first) || (first->gap == Token::kApostrophe && first->text == "s"))
    return {};
  Named named;
  if (first->is_one_letter() && !first->stands_alone) named = spelled_at(first);
  if (named.tokens > 0) return named;
  // Another spelling may be a few times as long, by its accents or its language.
  const std::size_t most_bytes = std::min(4 * longest_, kLongestName);
  PaddedText text = first->text;
  for (const Token* last = first; last == first || text.size() <= most_bytes;) {
    const Token* next = last + 1;
    if (!continues_a_word(next)) {
      if (const auto word = find(text)) named = {*word, static_cast<std::size_t>(next - first)};
      const bool is_hyphen = next->kind == Token::kDash && next->gap == Token::kNothing;
      if (is_hyphen || (has_phrases_ && (next->is_a_separator() || next->kind == Token::kDash ||
                                         next->kind == Token::kFullStop)))
        ++next;
      if (!next->is_text() || (next->gap == Token::kSpace && !has_phrases_)) break;
    }
    if (last == first) {
      joined_.clear();
      joined_.append(text);
    }
    joined_.append(next->text);
    text = joined_.view();
    last = next;
  }
  return named;
}

}  // namespace puzzlemill::wordsearch::grade
