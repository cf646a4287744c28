#include "wordsearch/encode/encoder.hpp"

#include "base/limits.hpp"
#include "wordsearch/encode/encode.hpp"

namespace puzzlemill::wordsearch {

Problem Encoder::encode(const Request& request, EncodedPuzzle& puzzle) {
  has_cells_ = false;
  if (auto problem = encode_words(request, puzzle)) return problem;
  return encode_grid(request, puzzle);
}

Problem Encoder::check(const Request& request) {
  has_cells_ = false;
  if (EncodedPuzzle unused; request.has_words) {
    if (auto problem = encode_words(request, unused)) return problem;
  }
  return split_cells(request);
}

Problem Encoder::split_cells(const Request& request) {
  if (has_cells_) return {};
  if (auto problem = written_.read(request.grid)) return problem;
  folded_.fold(written_, request.options.folding);
  has_cells_ = true;
  return {};
}

Problem Encoder::encode_words(const Request& request, EncodedPuzzle& puzzle) {
  const text::Folding folding = request.options.folding;
  if (!request.has_words) return use_dictionary(folding, puzzle);
  const std::span<const PaddedText> words = request.words;
  if (words.size() > limits::kWords) return too_large("more than {} words", limits::kWords);
  coded_words_ = &own_coded_;
  folded_words_ = nullptr;
  alphabet_ = &own_alphabet_;
  puzzle.spellings = words;
  puzzle.spellings_are_plain = encode_plain_words(words, folding, own_coded_);
  if (puzzle.spellings_are_plain || encode_simple_words(words, folding, own_alphabet_, own_coded_))
    return {};
  if (auto problem = fold_words(words, folding, own_folded_)) return problem;
  folded_words_ = &own_folded_;
  if (!encode_folded_words(own_folded_, own_alphabet_, own_coded_)) coded_words_ = nullptr;
  return {};
}

Problem Encoder::use_dictionary(text::Folding folding, EncodedPuzzle& puzzle) {
  if (dictionary_ == nullptr) return bad_field("words is missing, and there is no --dictionary");
  const Dictionary::Compiled& compiled = dictionary_->compiled(folding);
  puzzle.spellings = compiled.spellings;
  puzzle.spellings_are_plain = compiled.spellings_are_plain;
  coded_words_ = compiled.is_coded ? &compiled.coded : nullptr;
  folded_words_ = &compiled.folded;
  alphabet_ = &compiled.alphabet;
  return {};
}

Problem Encoder::encode_grid(const Request& request, EncodedPuzzle& puzzle) {
  const text::Folding folding = request.options.folding;
  const bool may_use_board = coded_words_ != nullptr && !request.options.wrap;
  bool on_board = may_use_board && encode_simple_grid(request.grid, folding, *alphabet_, board_);
  if (!on_board) {
    if (auto problem = split_cells(request)) return problem;
    on_board = may_use_board && encode_folded_grid(folded_, *alphabet_, board_);
  }
  if (!on_board && folded_words_ == nullptr) {
    if (auto problem = fold_words(puzzle.spellings, folding, own_folded_)) return problem;
    folded_words_ = &own_folded_;
  }
  puzzle.shape = on_board ? board_.shape() : folded_.shape();
  puzzle.board = on_board ? &board_ : nullptr;
  puzzle.words = on_board ? coded_words_ : folded_words_;
  return {};
}

}  // namespace puzzlemill::wordsearch
