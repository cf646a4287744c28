#include "wordsearch/encode/dictionary.hpp"

#include <algorithm>
#include <memory_resource>
#include <string>
#include <unordered_set>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool has_apostrophe(std::string_view entry) {
  return entry.find('\'') != std::string_view::npos || entry.find("’") != std::string_view::npos;
}

/// Fails if the words have too many different letters.
bool encode_words(const WordSet& folded, Alphabet& alphabet, WordSet& coded) {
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

}  // namespace

const Dictionary::Compiled& Dictionary::compiled(text::Folding folding) const {
  Compiled& variant = compiled_[folding.variant()];
  std::call_once(once_[folding.variant()], [&] { compile(folding, variant); });
  return variant;
}

void Dictionary::compile(text::Folding folding, Compiled& compiled) const {
  std::pmr::monotonic_buffer_resource arena;
  std::pmr::unordered_set<std::pmr::string> seen(lines_.size() / 8, &arena);
  Buffer letters;
  for_each_line(lines_.view(), [&](std::string_view line) {
    const std::string_view entry = text::trim(line);
    letters.clear();
    text::append_folded(entry, folding, letters);
    if (letters.empty() || has_apostrophe(entry) ||
        text::count_graphemes(letters.view()) < min_length_ ||
        !seen.emplace(std::string_view(letters.view())).second) {
      return;
    }
    compiled.texts.push_back(PaddedText::trust(entry));
    Spellings::Slot& slot = compiled.slots.emplace_back();
    if (entry.size() <= slot.bytes.size() && std::ranges::none_of(entry, needs_escaping))
      slot += entry;
    compiled.folded.add(letters.view());
  });
  compiled.is_coded = encode_words(compiled.folded, compiled.alphabet, compiled.coded);
  compiled.folded.share();
  compiled.coded.share();
}

}  // namespace puzzlemill::wordsearch
