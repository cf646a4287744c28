#include "wordsearch/search/strategies/prefix_index.hpp"

#include <algorithm>
#include <bit>

namespace puzzlemill::wordsearch {
namespace {

/// Empties a table of about `wanted` slots, and returns how many bits number them.
template <class T>
int reset(std::vector<T>& table, std::size_t wanted, int most_bits, T empty) {
  const int bits = std::clamp(static_cast<int>(std::bit_width(wanted)), 6, most_bits);
  table.assign(std::size_t{1} << bits, empty);
  return bits;
}

}  // namespace

void PrefixIndex::build(const WordSet& words) {
  gram = kLongestGram;
  for (WordIndex word = 0; word < words.size(); ++word) gram = std::min(gram, words[word].size());
  // Powers of 27 keep the grams of one alphabet apart; the odd factor carries them to the top bits.
  std::uint16_t weight = 40503;
  for (std::size_t at = 0; at < kLongestGram; ++at) {
    weights[at] = at < gram ? weight : 0;
    weight = static_cast<std::uint16_t>(weight * 27);
  }
  gram_shift = 16 - reset<std::uint8_t>(grams, 256 * std::size_t{words.size()}, 16, 0);
  const std::size_t longer = words.letter_count() - (gram - 1) * words.size();
  prefix_shift = 64 - reset<std::uint8_t>(prefixes, std::max(longer, grams.size() / 8), 28, 0);
  word_shift = 64 - reset(first_word, 4 * std::size_t{words.size()}, 28, kNoWord);
  links.resize(words.size());

  // Copies, since the compiler must assume that a store of a byte changes any member.
  std::uint8_t* const gram_table = grams.data();
  std::uint8_t* const prefix_table = prefixes.data();
  const std::size_t length = gram;
  const int shift = prefix_shift;
  for (WordIndex word = 0; word < words.size(); ++word) {
    const Letters letters = words[word];
    unsigned forwards = 0;
    unsigned backwards = 0;
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < length; ++at) {
      forwards += unsigned{weights[at]} * letters[at];
      backwards += unsigned{weights[at]} * letters[length - 1 - at];
      hash = extend(hash, letters[at]);
    }
    gram_table[(forwards & 0xFFFF) >> gram_shift] |= kForwards;
    gram_table[(backwards & 0xFFFF) >> gram_shift] |= kBackwards;
    for (const Letter letter : letters.subspan(length)) {
      prefix_table[hash >> shift] |= static_cast<std::uint8_t>(kGoesOn << quarter_of(hash));
      hash = extend(hash, letter);
    }
    prefix_table[hash >> shift] |= static_cast<std::uint8_t>(kIsWord << quarter_of(hash));
    links[word] = {check_of(hash), first_word[hash >> word_shift]};
    first_word[hash >> word_shift] = word;
  }
}

}  // namespace puzzlemill::wordsearch
