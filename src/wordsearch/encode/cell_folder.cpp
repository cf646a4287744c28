#include "wordsearch/encode/cell_folder.hpp"

#include <algorithm>

#include "wordsearch/encode/letter_runs.hpp"
#include "wordsearch/model/spellings.hpp"

namespace puzzlemill::wordsearch {

using text::CharacterFolder;

bool CellFolder::fold_words(std::span<const PaddedText> words, SymbolWords& letters) {
  const LetterRuns<CharacterFolder::kInWord> runs(folding_);
  letters.clear();
  std::size_t longest = 0;
  bool have_no_escapes = true;
  for (const PaddedText word : words) {
    const char* at = word.data();
    Symbol* const first = letters.room(word.size());
    Symbol* to = first;
    runs.fold(at, word.data() + word.size(), to);
    auto length = static_cast<std::size_t>(to - first);
    longest = std::max(longest, word.size());
    if (at != word.data() + word.size()) {
      have_no_escapes = have_no_escapes && std::ranges::none_of(word, needs_escaping);
      length = fold_rest(word, at, length, letters);
    }
    if (length == 0) return false;
    letters.end_word(length);
  }
  words_were_plain_ = have_no_escapes && longest <= PaddedText::kSlack;
  return true;
}

// Normalisation never reaches across the start of a character that stands alone or is inert. So a
// word folds as its pieces do, where a piece is one such character and all others that follow it.
std::size_t CellFolder::fold_rest(PaddedText word, const char* at, std::size_t length,
                                  SymbolWords& words) {
  const auto fold = [folder = characters()](const char*& from) {
    return folder(text::decode(from), CharacterFolder::kInWord);
  };
  Symbol* letters = words.room(word.size());
  // So far each character gave one letter, and the last began a piece.
  const char* piece = length > 0 ? text::last_character(at) : at;
  std::size_t before_piece = length > 0 ? length - 1 : 0;
  for (const char* const end = word.data() + word.size(); at < end;) {
    const char* const start = at;
    const char32_t letter = fold(at);
    if (letter <= CharacterFolder::kSeveral) {
      piece = start;
      before_piece = length;
    }
    if (letter < CharacterFolder::kSeveral) [[likely]] {
      letters[length] = letter;
      length += letter != CharacterFolder::kDropped ? 1 : 0;
      continue;
    }
    for (const char* next = at; at < end && fold(next) > CharacterFolder::kSeveral;) at = next;
    const Symbol symbol = symbol_of(PaddedText::trust({piece, at}));
    const Symbols folded = is_long_cell(symbol) ? long_cells_->letters_of(symbol)
                                                : Symbols(&symbol, symbol != kHole ? 1 : 0);
    length = before_piece;
    letters = words.room(length + folded.size() + static_cast<std::size_t>(end - at));
    for (const Symbol one : folded) letters[length++] = one;
  }
  return length;
}

Symbol CellFolder::fold_unknown(PaddedText cell) {
  if (!own_memory_ || remembered_ > own_memory_->size() / 2) {
    own_memory_ = std::make_unique<Memory>();
    memory_ = own_memory_->data();
    remembered_ = 0;
  }
  const Key key = key_of(cell);
  std::size_t slot = slot_of(key);
  for (; memory_[slot].key != Key{}; slot = (slot + 1) % own_memory_->size()) {
    if (memory_[slot].key == key) return memory_[slot].symbol;
  }
  ++remembered_;
  (*own_memory_)[slot] = {key, fold(cell)};
  return memory_[slot].symbol;
}

Symbol CellFolder::fold(PaddedText cell) {
  folded_.clear();
  text::append_folded(cell, folding_, folded_);
  if (folded_.empty()) return kHole;
  const char* at = folded_.data();
  const char32_t first = text::decode(at);
  if (at == folded_.data() + folded_.size()) return first;
  if (!long_cells_) long_cells_ = std::make_shared<LongCells>();
  return long_cells_->add(folded_.view());
}

void CellFolder::forget_if_crowded() {
  constexpr std::size_t kMostLetters = std::size_t{1} << 16;
  if (long_cells_->size() <= LongCells::kMostIndexed / 2 &&
      long_cells_->letter_count() <= kMostLetters)
    return;
  long_cells_.reset();
  latin_.reset();
  own_memory_.reset();
  memory_ = no_memory.data();
}

}  // namespace puzzlemill::wordsearch
