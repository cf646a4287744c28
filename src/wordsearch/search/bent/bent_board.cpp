#include "wordsearch/search/bent/bent_board.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace puzzlemill::wordsearch {

void BentBoard::read(const EncodedPuzzle& puzzle) {
  shape_ = puzzle.shape();
  directions_ = puzzle.directions;
  const Alphabet* const alphabet = choose_words(puzzle);
  tails_.clear();
  heads_ = puzzle.board.cells();
  if (puzzle.grid_is_ascii) return;
  own_heads_.clear();
  tail_starts_.assign(1, 0);
  for (const Symbol& cell : puzzle.symbols.cells())
    add_cell(is_long_cell(cell) ? puzzle.long_cells->letters_of(cell) : Symbols(&cell, 1),
             alphabet);
  heads_ = own_heads_.data();
}

/// Returns their alphabet, or null if they are UTF-8.
const Alphabet* BentBoard::choose_words(const EncodedPuzzle& puzzle) {
  if (const Dictionary::Compiled* dictionary = puzzle.dictionary) {
    words_ = dictionary->is_coded ? &dictionary->coded : &dictionary->folded;
    return dictionary->is_coded ? &dictionary->alphabet : nullptr;
  }
  own_alphabet_.forget();
  words_ = puzzle.has_letters ? &own_words_ : &puzzle.coded_words;
  if (!puzzle.has_letters || code_words(puzzle.letters)) return &own_alphabet_;
  own_words_.clear();
  for (WordIndex word = 0; word < puzzle.letters.size(); ++word) {
    for (const Symbol letter : puzzle.letters[word])
      text::append_code_point(letter, own_words_.letters());
    own_words_.end_word();
  }
  return nullptr;
}

bool BentBoard::code_words(const SymbolWords& words) {
  Letter* codes = own_words_.start_over(words.all().size());
  for (const Symbol letter : words.all()) {
    *codes = own_alphabet_.learn(letter);
    if (*codes++ == kHole) return false;
  }
  return own_words_.fill(words.size(), [&](std::size_t word, Letter* /*written*/) {
    return words[static_cast<WordIndex>(word)].size();
  });
}

void BentBoard::add_cell(Symbols letters, const Alphabet* alphabet) {
  bytes_.clear();
  for (const Symbol letter : letters) {
    alphabet != nullptr ? bytes_.append(static_cast<char>(alphabet->code_of(letter)))
                        : text::append_code_point(letter, bytes_);
  }
  const std::string_view bytes = bytes_.view();
  const bool is_usable = std::ranges::count(bytes, kHole) == 0;
  own_heads_.push_back(is_usable ? static_cast<Letter>(bytes[0]) : kHole);
  if (is_usable) tails_.insert(tails_.end(), bytes.begin() + 1, bytes.end());
  tail_starts_.push_back(static_cast<std::uint32_t>(tails_.size()));
}

bool BentBoard::take(Cell cell, Letters& word) const {
  const Letters rest = tail(cell);
  if (word.size() <= rest.size() || word[0] != head(cell) ||
      !std::ranges::equal(rest, word.subspan(1, rest.size())))
    return false;
  word = word.subspan(1 + rest.size());
  return true;
}

bool BentBoard::spells(Path path, Letters word) const {
  return std::ranges::all_of(path, [&](Cell cell) { return take(cell, word); }) && word.empty();
}

}  // namespace puzzlemill::wordsearch
