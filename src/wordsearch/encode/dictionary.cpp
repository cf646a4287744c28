#include "wordsearch/encode/dictionary.hpp"

#include <algorithm>
#include <memory_resource>
#include <string>
#include <unordered_set>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "wordsearch/encode/encode.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool has_apostrophe(std::string_view entry) {
  return entry.find('\'') != std::string_view::npos || entry.find("’") != std::string_view::npos;
}

bool needs_escaping(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\' || byte == 0x7F;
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
    compiled.spellings.push_back(PaddedText::trust(entry));
    if (std::ranges::any_of(entry, needs_escaping)) compiled.spellings_are_plain = false;
    compiled.folded.add(letters.view());
  });
  compiled.is_coded = encode_folded_words(compiled.folded, compiled.alphabet, compiled.coded);
  compiled.folded.share();
  compiled.coded.share();
}

}  // namespace puzzlemill::wordsearch
