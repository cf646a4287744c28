#include "hangman/guess_list.hpp"

#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::hangman {

void GuessList::add(PaddedText entry, Buffer& scratch) {
  std::size_t signs = 0;
  text::for_each_grapheme(entry, [&](std::string_view sign) {
    signs += text::is_ignored(text::category_of(text::first_code_point(sign))) ? 0 : 1;
  });
  if (signs > 1) {
    words.push_back({scratch.size(), entry});
    has_words = true;
    return;
  }
  // The space keeps two entries from joining into one grapheme.
  if (!entry.empty() && (entry[0] & 0x80) != 0) scratch.append(' ');
  scratch.append(entry);
  letters = scratch.view();
}

std::vector<std::string_view> GuessList::entries() const {
  std::vector<std::string_view> all;
  std::size_t done = 0;
  const auto add_letters = [&](std::size_t end) {
    text::for_each_grapheme(letters.substr(done, end - done), [&](std::string_view sign) {
      if (sign != " ") all.push_back(sign);
    });
    done = end;
  };
  for (const Word& word : words) {
    add_letters(word.after);
    all.push_back(word.text);
  }
  add_letters(letters.size());
  return all;
}

}  // namespace puzzlemill::hangman
