#include "importers/lists/phrases.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/clues.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

/// A short word is in most grids by chance, unless its script has many letters.
bool is_telling(std::string_view word) { return word.size() > 2; }

std::size_t count_found(const Views& words, WordFinder& finder) {
  std::size_t found = 0;
  for (const std::string_view word : words) found += finder.finds(word) ? 1 : 0;
  return found;
}

Views pieces_of(std::string_view entry, char separator) {
  Views pieces;
  for (const std::string_view piece : split(entry, separator)) {
    if (!is_ornament(piece)) pieces.push_back(text::trim(piece));
  }
  return pieces;
}

/// Whether the lines of several words are rows of entries, as opposed to phrases.
bool are_rows_of_words(const Entries& entries, bool by_layout, WordFinder& finder) {
  if (entries.has_markers || entries.has_clues || entries.is_table) return false;
  std::size_t several = 0;
  std::size_t whole = 0;
  std::size_t parted = 0;
  for (const std::string& entry : entries.words) {
    Views words = words_in(entry);
    if (words.size() < 2) continue;
    ++several;
    std::erase_if(words, [](auto word) { return !is_telling(word) || has_a_function_word(word); });
    const std::size_t found = count_found(words, finder);
    if (finder.finds(entry)) {
      ++whole;
    } else if (found > 0 && (found > 1 || words.size() > 2 || entries.words.size() == 1)) {
      ++parted;
    }
  }
  if (2 * several <= entries.words.size() && !by_layout) return false;
  return parted == whole ? by_layout && whole == 0 : parted > whole;
}

void add_parts(std::string_view entry, bool is_a_row, WordFinder& finder, Strings& words) {
  const auto add_all = [&](const Views& parts) {
    for (const std::string_view part : parts) add_parts(part, false, finder, words);
  };
  if (is_all_letters(entry) || finder.finds(entry)) return void(words.emplace_back(entry));
  if (const std::size_t clue = clue_in(entry); clue != kNowhere &&
                                               is_telling(entry.substr(0, clue)) &&
                                               finder.finds(entry.substr(0, clue))) {
    const Views rest = words_in(entry.substr(clue));
    const bool is_a_clue = rest.size() > 2 && has_a_function_word(entry.substr(clue)) &&
                           case_of(rest.back()) == Case::kLower;
    const bool is_a_note = entry.substr(clue).starts_with(" (") && entry.ends_with(')');
    if (is_a_clue || is_a_note) return void(words.emplace_back(entry.substr(0, clue)));
  }
  for (const char separator : {'\t', ',', ';', '/'}) {
    const Views pieces = pieces_of(entry, separator);
    const std::size_t found = pieces.size() > 1 ? count_found(pieces, finder) : 0;
    if (found > 0 && (separator != '/' || found > 1) && std::ranges::all_of(pieces, is_telling))
      return add_all(pieces);
  }
  Views parts = words_in(entry);
  if (parts.size() > 1 && (is_a_row || count_found(parts, finder) == parts.size())) {
    std::erase_if(parts, [&](auto part) { return is_ornament(part) && !finder.finds(part); });
    words.insert(words.end(), parts.begin(), parts.end());
  } else {
    words.emplace_back(entry);
  }
}

/// "cat, dog and hen" ends in two entries.
void split_at_conjunction(Strings& words, WordFinder& finder) {
  const std::string last = words.back();
  for (const std::string_view conjunction : {" and ", " & "}) {
    const std::size_t at = last.find(conjunction);
    if (at == kNowhere || finder.finds(last)) continue;
    const Views sides = {std::string_view(last).substr(0, at),
                         std::string_view(last).substr(at + conjunction.size())};
    if (count_found(sides, finder) == 0) continue;
    words.back() = sides[0];
    words.emplace_back(sides[1]);
    return;
  }
}

}  // namespace

bool looks_like_a_row(std::string_view text) {
  const Views words = words_in(text);
  return words.size() > 2 && case_of(text) != Case::kMixed && !has_a_function_word(text) &&
         std::ranges::all_of(words, has_letter) && text.find_first_of(":!?()") == kNowhere;
}

Strings split_phrases(const Entries& entries, bool are_rows, WordFinder& finder) {
  are_rows = are_rows_of_words(entries, are_rows, finder);
  Strings words;
  words.reserve(entries.words.size());
  for (const std::string& entry : entries.words) add_parts(entry, are_rows, finder, words);
  if (entries.is_table && words.size() > 1) split_at_conjunction(words, finder);
  return words;
}

}  // namespace puzzlemill::importers
