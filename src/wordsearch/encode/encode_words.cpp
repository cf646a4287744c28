#include "base/bytes16.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"
#include "wordsearch/encode/encode.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kLongestShortWord = 32;

}  // namespace

bool encode_plain_words(std::span<const PaddedText> words, text::Folding folding, WordSet& coded) {
  if (!words.empty() && !words[0].empty() && (words[0][0] & 0x80) != 0) return false;
  const Bytes16 lower = folding.case_sensitive ? Bytes16{} : Bytes16{} + 0x20;
  Bytes16 others{};
  const auto copy = [&](const char* from, std::size_t count, Letter* to) {
    const auto bytes = load<Bytes16>(from);
    others |= non_letters(bytes) & first_bytes(count);
    store(to, bytes | lower);
  };
  const auto write = [&](std::size_t index, Letter* to) -> std::size_t {
    const PaddedText word = words[index];
    if (word.size() <= 16) [[likely]] {
      copy(word.data(), word.size(), to);
    } else {
      if (word.size() > kLongestShortWord) return 0;
      copy(word.data(), 16, to);
      copy(word.data() + 16, word.size() - 16, to + 16);
    }
    return word.size();
  };
  return coded.fill(words.size(), kLongestShortWord, write) && !any(others);
}

bool encode_simple_words(std::span<const PaddedText> words, text::Folding folding,
                         Alphabet& alphabet, WordSet& coded) {
  const text::CharacterFolder fold(folding);
  const auto write = [&](std::size_t index, Letter* to) -> std::size_t {
    std::size_t length = 0;
    for (const char *at = words[index].data(), *end = at + words[index].size(); at < end;) {
      const char32_t character = fold(text::decode(at));
      if (character == text::CharacterFolder::kDropped) continue;
      if (character == text::CharacterFolder::kNeedsContext || length == kLongestShortWord)
        return 0;
      const Letter letter = alphabet.learn(character);
      if (letter == kHole) return 0;
      to[length++] = letter;
    }
    return length;
  };
  return coded.fill(words.size(), kLongestShortWord, write);
}

Problem fold_words(std::span<const PaddedText> words, text::Folding folding, WordSet& folded) {
  folded.clear();
  for (const PaddedText word : words) {
    const std::size_t before = folded.letter_count();
    text::append_folded(word, folding, folded.letters());
    if (folded.letter_count() == before) {
      return bad_field("word {}, {}, has no letters", folded.size() + 1, text::quoted(word));
    }
    folded.end_word();
  }
  return {};
}

bool encode_folded_words(const WordSet& folded, Alphabet& alphabet, WordSet& coded) {
  alphabet.clear();
  coded.clear();
  bool fits = true;
  for (WordIndex word = 0; fits && word < folded.size(); ++word) {
    text::for_each_code_point(as_text(folded[word]), [&](char32_t character) {
      const Letter letter = alphabet.learn(character);
      fits = fits && letter != kHole;
      coded.letters().append(static_cast<char>(letter));
    });
    coded.end_word();
  }
  return fits;
}

}  // namespace puzzlemill::wordsearch
