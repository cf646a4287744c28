#include "wordsearch/encode/dictionary.hpp"

#include <algorithm>
#include <bit>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool has_apostrophe(std::string_view entry) {
  return entry.find('\'') != std::string_view::npos || entry.find("’") != std::string_view::npos;
}

/// A hash table of the places of some words, each of which the caller adds to them in turn. It
/// takes a third of the time that std::unordered_set does, which shows in a short run.
class SeenWords {
 public:
  SeenWords(std::string_view lines, const WordSet& words)
      : words_(words),
        slots_(
            std::bit_ceil(2 * static_cast<std::size_t>(std::ranges::count_if(
                                  lines, [](char byte) { return byte == '\n' || byte == '\r'; })) +
                          2),
            kFree) {}

  /// Returns whether it is new.
  bool add(std::string_view word) {
    for (std::size_t slot = std::hash<std::string_view>()(word);; ++slot) {
      WordIndex& known = slots_[slot & (slots_.size() - 1)];
      if (known == kFree) return known = words_.size(), true;
      if (as_text(words_[known]) == word) return false;
    }
  }

 private:
  static constexpr WordIndex kFree = ~WordIndex{0};

  const WordSet& words_;
  std::vector<WordIndex> slots_;
};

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

const Dictionary& Dictionary::respelled(text::Folding folding, const Respelling& respelling) const {
  const std::scoped_lock lock(respelled_mutex_);
  std::unique_ptr<Dictionary>& other = respelled_[{folding.variant(), respelling.name()}];
  if (other) return *other;
  Buffer lines;
  for (const PaddedText entry : compiled(folding).texts) {
    respelling.append_word(entry, lines);
    lines.append('\n');
  }
  other = std::make_unique<Dictionary>(lines.view(), 0);
  other->keeps_every_line_ = true;
  return *other;
}

void Dictionary::compile(text::Folding folding, Compiled& compiled) const {
  SeenWords seen(lines_.view(), compiled.folded);
  Buffer letters;
  for_each_line(lines_.view(), [&](std::string_view line) {
    const std::string_view entry = text::trim(line);
    letters.clear();
    text::append_folded(entry, folding, letters);
    const bool counts =
        keeps_every_line_ ||
        (!letters.empty() && !has_apostrophe(entry) &&
         text::count_graphemes(letters.view()) >= min_length_ && seen.add(letters.view()));
    if (!counts) return;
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
