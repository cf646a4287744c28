#include "wordsearch/audit/nested_words.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/utf8.hpp"
#include "wordsearch/search/automaton.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// Up to so many words of so many letters, trying every pair is quicker than an automaton.
constexpr std::size_t kFew = 128;

bool lies_within(Symbols word, Symbols other) {
  return word.size() < other.size() &&
         (std::search(other.begin(), other.end(), word.begin(), word.end()) != other.end() ||
          std::search(other.begin(), other.end(), word.rbegin(), word.rend()) != other.end());
}

/// Only a word that has all of another's pairs of neighbours can hold it.
std::size_t count_by_pairs(const DistinctWords& words) {
  const WordIndex count = words.size();
  constexpr WordIndex kLanes = 8;
  const WordIndex padded = (count + kLanes - 1) / kLanes * kLanes;
  std::array<std::uint32_t, kFew> neighbours{};
  for (WordIndex word = 0; word < count; ++word) {
    const Symbols letters = words[word];
    std::uint32_t bits = 0;
    for (std::size_t at = 1; at < letters.size(); ++at)
      bits |= 1U << (letters[at - 1] * letters[at] * 0x9E3779B1U >> 27);
    neighbours[word] = bits;
  }
  std::size_t nested = 0;
  for (WordIndex word = 0; word < count; ++word) {
    const std::uint32_t own = neighbours[word];
    std::uint32_t holders = 0;
    for (WordIndex other = 0; other < padded; ++other)
      holders += (neighbours[other] & own) == own ? 1 : 0;
    for (WordIndex other = 0; holders > 1 && other < count; ++other) {
      if ((neighbours[other] & own) != own || !lies_within(words[word], words[other])) continue;
      ++nested;
      break;
    }
  }
  return nested;
}

/// At each letter of each word it marks only the longest word that ends there. Shorter ones lie
/// within that, and are marked in its turn.
std::size_t count_by_automaton(const DistinctWords& words) {
  WordSet both_ways;
  const auto append = [&](Symbol letter) { text::append_code_point(letter, both_ways.letters()); };
  for (WordIndex word = 0; word < words.size(); ++word) {
    std::for_each(words[word].begin(), words[word].end(), append);
    both_ways.end_word();
    std::for_each(words[word].rbegin(), words[word].rend(), append);
    both_ways.end_word();
  }
  Automaton automaton;
  automaton.build(both_ways);
  std::vector<bool> is_nested(words.size());
  for (WordIndex word = 0; word < words.size(); ++word) {
    const Letters bytes = both_ways[2 * word];
    Automaton::State state = Automaton::kRoot;
    for (const Letter& byte : bytes) {
      state = automaton.next(state, byte);
      const Automaton::State within = &byte == &bytes.back() ? automaton.fallback(state) : state;
      for (const WordIndex found : automaton.words_at(automaton.longest_ending(within)))
        is_nested[found / 2] = true;
    }
  }
  return static_cast<std::size_t>(std::count(is_nested.begin(), is_nested.end(), true));
}

}  // namespace

std::size_t count_nested(const DistinctWords& words) {
  bool are_few = words.size() <= kFew;
  for (WordIndex word = 0; are_few && word < words.size(); ++word)
    are_few = words[word].size() <= kFew;
  return are_few ? count_by_pairs(words) : count_by_automaton(words);
}

}  // namespace puzzlemill::wordsearch
